cases:
  - name: CV is a third of DEX, rounded
    section: Combat Value And Attack Rolls
    character: {characteristics: {DEX: 11}}
    expect: {CV: 4}

  - name: Each maneuver has its own OCV and DCV
    section: Combat Maneuvers Chart
    character: {characteristics: {DEX: 15}, skills: [Martial Arts]}
    expect:
      {Punch OCV: 5, Punch DCV: 5, Killing Blow OCV: 3, Killing Blow DCV: 3, Block OCV: 5, Block DCV: 5,
       Dodge OCV: null, Dodge DCV: 8, Hold OCV: 3, Hold DCV: 3, Disarm OCV: 2, Disarm DCV: 4, Grab DCV: 3,
       Flying Tackle OCV: 3, Flying Tackle DCV: prone, Martial Punch OCV: 5, Martial Punch DCV: 7,
       Martial Kick OCV: 3, Martial Kick DCV: 6, Martial Block OCV: 7, Martial Block DCV: 7,
       Martial Dodge OCV: null, Martial Dodge DCV: 10, Martial Throw OCV: 6, Martial Throw DCV: 6,
       Martial Hold OCV: 4, Martial Hold DCV: 4}
    unconfirmed: [Flying Tackle DCV]

  - name: With STR 10, a Martial Punch does 3D6
    section: Combat Maneuvers Chart
    character: {skills: ["Martial Arts: Boxing"]}
    expect: {Martial Punch damage: 3D6, Punch damage: 2D6, Killing Blow damage: ½D6}

  - name: Between rows, lift is in proportion and the rest use the row below
    section: The Strength Chart
    character: {characteristics: {STR: 14}}
    expect: {Lift: 175 kg, Running jump: 5 m, Punch damage: 2½D6, Killing Blow damage: ½D6, Throw a grenade: 14"}

  - name: A remainder of 2 STR adds no half die
    section: The Strength Chart
    character: {characteristics: {STR: 22}}
    expect: {Punch damage: 4D6, Killing Blow damage: 1D6+1}

  - name: Past the chart, each 5 STR doubles the lift
    section: The Strength Chart
    character: {characteristics: {STR: 35}}
    expect: {Lift: "3,200 kg", Running jump: 14 m, Punch damage: 7D6}

  - name: Each inch of Running adds a metre to the jump, and 8 inches crawls 2
    section: General Movement
    character: {skills: [{name: Running, levels: 2}]}
    expect: {Run: 8", Crawl: 2", Running jump: 6 m, Standing jump: 3 m, Jump up: 1½ m}

  - name: A Presence Attack is 1D6 for each 5 PRE
    section: Presence Attacks
    character: {characteristics: {PRE: 15}}
    expect: {Presence Attack: 3D6}

  - name: SPD 5 acts in five segments
    section: Speed Chart
    character: {characteristics: {SPD: 5}}
    expect: {Phases: "3, 5, 8, 10, 12"}

# The book's sample agent, line by line.
cases:
  - name: Rick's characteristics cost 35
    section: Character Example
    from: rick-striker
    expect:
      {STR: 13, DEX: 14, CON: 10, BODY: 10, INT: 13, EGO: 13, PRE: 13, COM: 10,
       PD: 5, ED: 2, SPD: 3, REC: 5, END: 20, STUN: 22,
       Cost of STR 13: 3, Cost of DEX 14: 12, Cost of CON 10: 0, Cost of BODY 10: 0,
       Cost of INT 13: 3, Cost of EGO 13: 6, Cost of PRE 13: 3, Cost of COM 10: 0,
       Cost of PD 5: 2, Cost of ED 2: 0, Cost of SPD 3: 6, Cost of REC 5: 0,
       Cost of END 20: 0, Cost of STUN 22: 0, Characteristics: 35}
    findings: [package.extra]

  - name: Rick's skills cost 53
    section: Character Example
    from: rick-striker
    expect:
      "Cost of Weapon Familiarity: all firearms": 3
      "Cost of Weapon Familiarity: all knives": 2
      "Cost of Language: German": 4
      "Cost of Science: Military History": 2
      "Cost of Knowledge: CIA": 3
      "Cost of Knowledge: World Politics": 3
      Cost of Bureaucratics: 1
      "Cost of City Knowledge: Bonn": 3
      "Cost of Culture Knowledge: Germanic": 2
      "Cost of Area Knowledge: Central Europe": 2
      "Cost of Weapon Level: all pistols": 5
      "Cost of Martial Arts: Commando Training": 4
      Cost of Stealth: 5
      Cost of Combat Vehicle Operation: 1
      Cost of Streetwise: 3
      Cost of Demolitions: 7
      Cost of Bribery: 3
      Skills: 53
    findings: [package.extra]

  - name: Rick has these rolls
    section: Character Example
    from: rick-striker
    expect:
      "Language: German gives": idiomatic
      "Science: Military History": 11-
      "Knowledge: CIA": 12-
      "Knowledge: World Politics": 12-
      Bureaucratics: 8-
      "City Knowledge: Bonn": 12-
      "Culture Knowledge: Germanic": 11-
      "Area Knowledge: Central Europe": 11-
      Stealth: 12-
      Combat Vehicle Operation: 8-
      Streetwise: 12-
      Demolitions: 13-
      Bribery: 12-
      Concealment: 8-
      INT Roll: 12-
      DEX Roll: 12-
      EGO Roll: 12-
      Perception Roll: 12-
      Agency Roll: 8-
    findings: [package.extra]

  - name: All of Rick's skills but Bribery serve a package
    section: Character Example
    from: rick-striker
    expect:
      "Weapon Familiarity: all firearms serves": Basic
      "Weapon Familiarity: all knives serves": Covert Action
      "Language: German serves": Basic, Area Assignment
      "Science: Military History serves": Basic
      "Knowledge: CIA serves": Basic
      "Knowledge: World Politics serves": Basic, Area Assignment
      Bureaucratics serves: Basic
      "City Knowledge: Bonn serves": Area Assignment
      "Culture Knowledge: Germanic serves": Area Assignment
      "Area Knowledge: Central Europe serves": Area Assignment
      "Weapon Level: all pistols serves": Covert Action
      "Martial Arts: Commando Training serves": Covert Action
      Stealth serves: Covert Action
      Combat Vehicle Operation serves: Covert Action pick
      Streetwise serves: Covert Action pick
      Demolitions serves: Covert Action pick
      Bribery serves: nothing
    findings: [package.extra]

  - name: Rick's disadvantages come to 38, and he balances at 88
    section: Character Example
    from: rick-striker
    complete: true
    expect:
      Characteristic Minimums: 6
      "Monitored: CIA": 10
      "Full value of Monitored: KGB": 8
      "Monitored: KGB": 4
      Subject to Orders: 4
      Package Bonuses: 6
      "Psychological Limitation: Terrific curiosity": 8
      Disadvantages: 38
      Budget: 88
      Points spent: 88
    confirmed: [Budget, Points spent]
    findings: [package.extra]

  - name: Rick fights and moves as his sheet says
    section: Character Example
    from: rick-striker
    expect:
      CV: 5
      Phases: 4, 8, 12
      Punch damage: 2½D6
      Martial Punch damage: 4D6
      Martial Punch OCV: 5
      Martial Punch DCV: 7
      Martial Throw damage: 2½D6
      Martial Throw OCV: 6
      Martial Throw DCV: 6
      Martial Kick OCV: null
      Run: 6"
      Swim: 2"
      Running jump: 5 m
      Lift: 150 kg
      Beretta Mod 92 OCV: 6
      Beretta Mod 92 range: -1/3"
      Beretta Mod 92 damage: 1D6+1
      Beretta Mod 92 STUN multiple: 1D6-1
      Beretta Mod 92 STR: 9
      Beretta Mod 92 shots: 15
      Size of Beretta Mod 92: 4
    findings: [package.extra]

  - name: With Conversation too, Rick is 3 points over
    section: Character Example
    from: rick-striker
    character: {skills: [Conversation]}
    complete: true
    expect: {Points spent: 91, Budget: 88}
    findings: [points.over, package.extra]

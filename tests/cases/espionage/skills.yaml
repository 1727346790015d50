cases:
  - name: With INT 13, Concealment costs 3 and works on 12-
    section: Skills
    character: {characteristics: {INT: 13}, skills: [Concealment]}
    expect: {Cost of Concealment: 3, Concealment: 12-}

  - name: Rolls follow their own characteristic, or start at 11-, and +1 costs 2
    section: Skills
    character:
      characteristics: {STR: 18, DEX: 13, INT: 7, PRE: 23}
      skills: [Climbing, Lockpicking, Tracking, Seduction, {name: Forgery, levels: 2}]
    expect: {Climbing: 13-, Lockpicking: 12-, Tracking: 10-, Seduction: 14-, Forgery: 13-, Cost of Forgery: 7, Cost of Climbing: 3}

  - name: Four skills cost 5
    section: The Skill List
    character: {skills: [Acrobatics, Deduction, Inventor, {name: Stealth, levels: 1}]}
    expect: {Cost of Acrobatics: 5, Cost of Deduction: 5, Cost of Inventor: 5, Cost of Stealth: 7}

  - name: A familiarity costs 1 and works on 8-, whatever the INT and Skill Levels
    section: Familiarity
    character:
      characteristics: {INT: 18}
      skills: [{name: Bugging, familiarity: true}, {name: Skill Level, subject: all INT skills}]
    expect: {Cost of Bugging: 1, Bugging: 8-, Levels that help Bugging: 0}

  - name: The full skill costs 2 more than its familiarity
    section: Familiarity
    character: {skills: [Bugging]}
    expect: {Cost of Bugging: 3}

  - name: Everyone has seven skills at 8-
    section: The Skill List
    expect: {Climbing: 8-, Concealment: 8-, Deduction: 8-, Disguise: 8-, Paramedic: 8-, Shadowing: 8-, Stealth: 8-, Bugging: null}

  - name: Listing a free familiarity costs nothing and adds nothing
    section: Familiarity
    character: {skills: [{name: Climbing, familiarity: true}]}
    expect: {Cost of Climbing: 0, Climbing: 8-}
    findings: [skill.redundant]

  - name: A familiarity takes no levels, and a skill without a roll has no familiarity
    section: Familiarity
    character: {skills: [{name: Bugging, familiarity: true, levels: 1}, {name: Luck, familiarity: true}]}
    expect: {Bugging: 8-}
    findings: [skill.familiarity, skill.familiarity]

  - name: Acrobatics includes Breakfall
    section: Acrobatics
    character: {skills: [Acrobatics, Breakfall]}
    findings: [skill.redundant]

  - name: A knowledge costs 2 for 11-, and 1 for each +1
    section: Knowledge Skills
    character: {skills: [{name: Knowledge, subject: KGB, levels: 3}, {name: Science, subject: Botany, familiarity: true}]}
    expect: {"Cost of Knowledge: KGB": 5, "Knowledge: KGB": 14-, "Cost of Science: Botany": 1, "Science: Botany": 8-}

  - name: Scholar takes 1 off three kinds of knowledge, even those listed before it
    section: Scholar
    character:
      skills: ["Knowledge: KGB", {name: City Knowledge, subject: Bonn, levels: 2}, "Area Knowledge: Peru", Scholar,
               "Culture Knowledge: Arab", "Science: Botany", "Professional Skill: Actor"]
    expect:
      {Cost of Scholar: 3, "Cost of Knowledge: KGB": 1, "Cost of City Knowledge: Bonn": 3, "Cost of Area Knowledge: Peru": 1,
       "Cost of Culture Knowledge: Arab": 2, "Cost of Science: Botany": 2, "Cost of Professional Skill: Actor": 2}

  - name: A table may let Scholar cover Culture Knowledge
    section: Scholar
    house_rules: {scholar_covers_culture: true}
    character: {skills: [Scholar, "Culture Knowledge: Arab"]}
    expect: {"Cost of Culture Knowledge: Arab": 1}

  - name: A Scientist's one point buys 11-, not a familiarity
    section: Scientist
    character: {skills: [Scientist, {name: Science, subject: Botany, familiarity: true}, "Knowledge: KGB"]}
    expect: {"Cost of Science: Botany": 1, "Science: Botany": 11-, "Cost of Knowledge: KGB": 2}

  - name: A language costs its level, and a hard one 1 more
    section: Languages
    character:
      skills: ["Language: French", {name: Language, subject: Japanese, levels: 4}, {name: Language, subject: Thai, levels: 2, hard: true}]
    expect:
      {"Cost of Language: French": 1, "Language: French gives": basic, "Cost of Language: Japanese": 5,
       "Cost of Language: Thai": 3, "Language: Thai gives": fluent}

  - name: A Linguist pays 1 less, and is fluent for 1 point unless the language is hard
    section: Linguist
    character:
      skills: [Linguist, "Language: French", "Language: Korean", {name: Language, subject: German, levels: 4}, {name: Language, subject: Mandarin, levels: 2}]
    expect:
      {"Cost of Language: French": 1, "Language: French gives": fluent, "Cost of Language: Korean": 1,
       "Language: Korean gives": basic, "Cost of Language: German": 3, "Cost of Language: Mandarin": 2}

  - name: The native language need not be bought
    section: Languages
    character: {native_language: Polish, skills: ["Language: Polish", "Language: English"]}
    findings: [skill.redundant]

  - name: Only a language can be hard
    section: Languages
    character: {skills: [{name: Forgery, hard: true}]}
    expect: {Cost of Forgery: 3}
    findings: [skill.hard]

  - name: Skill Levels cost 3 for a pair or 5 for a group, and stand beside the roll
    section: Skill Levels
    character:
      skills: [Bugging, Tracking, Forgery, "Skill Level: Bugging and Concealment", {name: Skill Level, subject: all INT skills, levels: 2}]
    expect:
      {"Cost of Skill Level: Bugging and Concealment": 3, "Cost of Skill Level: all INT skills": 10,
       Bugging: 11-, Levels that help Bugging: 3, Levels that help Tracking: 2, Levels that help Forgery: 0}

  - name: A group of the player's own is for the GM to judge, and so is a level with a combat skill
    section: Skill Levels
    character: {skills: ["Skill Level: all burglary", "Skill Level: Stealth and Martial Arts"]}
    expect: {"Cost of Skill Level: all burglary": 5}
    findings: [skill.level_subject, skill.level_subject]

  - name: A vehicle costs 1, and cars are free
    section: Transport Skills
    character: {skills: ["Transport: helicopter", "Transport: skiing", "Transport: cars"]}
    expect: {Skills: 2}

  - name: Four vehicles of a group are charged as the group
    section: Transport Skills
    character: {skills: ["Transport: horses", "Transport: scuba", "Transport: skiing", "Transport: skating"]}
    expect: {Skills: 3}

  - name: Two groups cost 5
    section: Transport Skills
    character: {skills: ["Transport: all air vehicles", "Transport: all water vehicles"]}
    expect: {Skills: 5}

  - name: Three groups cost 8
    section: Transport Skills
    character: {skills: ["Transport: all air vehicles", "Transport: all water vehicles", "Transport: all ground vehicles"]}
    expect: {Skills: 8}

  - name: Every vehicle costs 10
    section: Transport Skills
    character: {skills: ["Transport: trains", "Transport: all vehicles"]}
    expect: {Skills: 10}

  - name: Running doubles in price after 4 inches, and Swimming after 3
    section: Other Skills
    character: {skills: [{name: Running, levels: 5}, {name: Swimming, levels: 4}]}
    expect: {Cost of Running: 12, Run: 11", Cost of Swimming: 10, Swim: 6"}

  - name: Ambidexterity, Luck, Resistance and Perception are bought by the level
    section: Other Skills
    character:
      skills: [{name: Ambidexterity, levels: 2}, {name: Luck, levels: 3}, {name: Resistance, levels: 3}, Perception, {name: Perception, subject: sight, levels: 2}]
    expect:
      {Cost of Ambidexterity: 4, Off-hand OCV: -1, Cost of Luck: 15, Luck gives: 3D6, Cost of Resistance: 3,
       Resist interrogation: 14-, EGO Roll: 11-, Cost of Perception: 3, "Cost of Perception: sight": 4,
       Perception Roll: 12-, "Perception: sight": 14-}

  - name: Luck and Ambidexterity stop at 3, and a language at 4
    section: Other Skills
    character: {skills: [{name: Luck, levels: 4}, {name: Ambidexterity, levels: 4}, {name: Language, subject: Greek, levels: 5}]}
    findings: [skill.levels, skill.levels, skill.levels]

  - name: Linguist is bought once
    section: Linguist
    character: {skills: [Linguist, Linguist]}
    findings: [skill.duplicate]

  - name: The adventure's names for skills are understood
    section: The Skill List
    character: {skills: [Escape Artist, "Citywise: Paris", Survival Training]}
    expect: {Contortionist: 11-, "City Knowledge: Paris": 11-, Survival: 11-}

  - name: A skill that the book lacks costs nothing, and is an error
    section: The Skill List
    character: {skills: [Stelth]}
    expect: {Skills: 0}
    findings: [skill.unknown]

  - name: A knowledge needs a subject, and a vehicle must be on the list
    section: Knowledge Skills
    character: {skills: [Knowledge, "Transport: helicoptor"]}
    findings: [skill.no_subject, skill.unknown_subject]

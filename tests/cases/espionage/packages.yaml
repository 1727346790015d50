characters:
  recruit:
    character:
      packages: [Basic]
      skills:
        - "Weapon Familiarity: all firearms"
        - {name: Language, subject: German, levels: 3}
        - "Science: History"
        - {name: Knowledge, subject: CIA, levels: 1}
        - "Knowledge: World Politics"
        - {name: Bureaucratics, familiarity: true}
  # These three have all that their division requires but its picks.
  spy:
    from: recruit
    character:
      packages: [Espionage]
      characteristics: {INT: 13, DEX: 11}
      skills: ["Weapon Level: Walther PPK S", {name: Electronics, familiarity: true}]
  mole_hunter:
    from: recruit
    character:
      packages: [Counterespionage]
      characteristics: {INT: 13, DEX: 11, PRE: 13}
      skills: ["Weapon Level: Walther PPK S", "Knowledge: KGB"]
  commando:
    from: recruit
    character:
      packages: [Covert Action]
      characteristics: {STR: 13, DEX: 14, INT: 13, EGO: 13, PRE: 13}
      skills: ["Weapon Familiarity: all knives", "Weapon Level: all pistols", "Martial Arts: Judo", Stealth]
  two_divisions:
    from: commando
    character:
      packages: [Counterespionage]
      skills: ["Knowledge: KGB", {name: Shadowing, levels: 1}, {name: Resistance, levels: 3}, Climbing]

cases:
  # Who needs which

  - name: A CIA agent needs a division as well as Basic
    section: Package Deals
    from: recruit
    expect: {Skills: 14, Characteristic Minimums: 1, "Monitored: CIA": 5, Subject to Orders: 4, Package Bonuses: 2}
    findings: [package.no_division]

  - name: A table may let Basic stand alone
    section: Package Deals
    from: recruit
    house_rules: {division_required: false}
    expect: {Disadvantages: 12}

  - name: Somebody outside the CIA needs no package
    section: Package Deals
    expect: {Subject to Orders: null, Disadvantages: 0}

  - name: A division needs Basic
    section: Package Deals
    character:
      packages: [Technical Services]
      skills: [{name: Science, subject: Physics, levels: 1}, {name: Inventor, familiarity: true}, {name: Bugging, levels: 1}, Mechanic]
    findings: [package.needs]

  - name: A package counts once, and must be one of the book's
    section: Package Deals
    from: recruit
    house_rules: {division_required: false}
    character: {packages: [Basic, Espoinage]}
    expect: {Disadvantages: 12}
    findings: [package.duplicate, package.unknown]

  # Requirements

  - name: Each of Basic's six requirements and its minimums must be met
    section: CIA Agent, Basic Package
    house_rules: {division_required: false}
    character: {packages: [Basic], characteristics: {STR: 9, COM: 7, DEX: 9}}
    findings: [package.requirement, package.requirement, package.requirement, package.requirement,
               package.requirement, package.requirement, package.minimum, package.minimum]

  - name: Requirements are thresholds, judged by the level reached and not the price
    section: CIA Agent, Basic Package
    house_rules: {division_required: false}
    character:
      packages: [Basic]
      skills: ["Weapon Familiarity: all pistols", "Weapon Familiarity: all submachine guns", "Weapon Familiarity: all rifles",
               "Weapon Familiarity: all shotguns", Linguist, Scholar, {name: Language, subject: French, levels: 3},
               {name: Science, subject: History, levels: 2}, {name: Knowledge, subject: CIA, levels: 1}, "Knowledge: World Politics", Bureaucratics]
    expect: {"Cost of Language: French": 2, "Language: French serves": Basic, "Weapon Familiarity: all rifles serves": Basic}

  - name: The language must be foreign
    section: CIA Agent, Basic Package
    from: recruit
    house_rules: {division_required: false}
    character: {native_language: German}
    findings: [package.requirement, skill.redundant]

  - name: Area Assignment wants one more level of the language and of World Politics
    section: Area Assignment Package
    from: recruit
    character:
      packages: [Area Assignment]
      skills: ["City Knowledge: Bonn", "Culture Knowledge: Germanic", "Area Knowledge: Germany"]
    expect: {"Monitored: CIA": 5, "Monitored: KGB": 3, Package Bonuses: 4, Characteristic Minimums: 1}
    unconfirmed: ["Monitored: KGB"]
    findings: [package.requirement, package.requirement]

  - name: Another agency may take the KGB's part
    section: Counterespionage Package
    from: recruit
    character:
      packages: [{name: Counterespionage, rival: Stasi}]
      characteristics: {INT: 13, DEX: 11, PRE: 13}
      skills: ["Weapon Level: all pistols", "Knowledge: Stasi", {name: Tracking, levels: 1}, Disguise]
    expect: {"Knowledge: Stasi serves": Counterespionage, "Weapon Level: all pistols serves": Counterespionage}

  - name: Covert Action takes any martial art, and any level that covers all pistols
    section: Covert Action Package
    from: recruit
    character:
      packages: [Covert Action]
      characteristics: {STR: 13, DEX: 14, INT: 13, EGO: 13, PRE: 13}
      skills: ["Weapon Familiarity: all melee weapons", "Weapon Level: all guns", "Martial Arts: Savate", Stealth, Climbing, Survival, Paramedic]
    expect: {"Weapon Level: all guns serves": Covert Action, "Martial Arts: Savate serves": Covert Action}

  # Picks

  - name: Espionage picks a familiarity and a skill at +1
    section: Espionage Package
    from: spy
    character: {skills: [{name: Bribery, familiarity: true}, {name: Conversation, levels: 1}]}
    expect: {Bribery serves: Espionage pick, Conversation serves: Espionage pick, "Monitored: CIA": 8, Disadvantages: 17}

  - name: Two plain skills leave the pick at +1 open
    section: Espionage Package
    from: spy
    character: {skills: [Bribery, Conversation]}
    findings: [package.picks]

  - name: One skill fills one pick, however high it is
    section: Espionage Package
    from: spy
    character: {skills: [{name: Conversation, levels: 4}]}
    findings: [package.picks]

  - name: Basic's own language and Bureaucratics fill no pick, nor does a free familiarity
    section: Espionage Package
    from: spy
    character: {skills: [{name: Conversation, levels: 1}, {name: Shadowing, familiarity: true}]}
    expect: {Bureaucratics serves: Basic, "Language: German serves": Basic, Shadowing serves: nothing}
    findings: [package.picks, skill.redundant]

  - name: A Skill Level can supply the +1
    section: Espionage Package
    from: spy
    character: {skills: [Bribery, Conversation, "Skill Level: Bribery and Conversation"]}
    expect: {Bribery serves: Espionage pick, Conversation serves: Espionage pick}

  - name: Linguist fills any pick
    section: Espionage Package
    from: spy
    character: {skills: [Linguist, "Language: Russian"]}
    expect: {Linguist serves: Espionage pick, "Language: Russian serves": Espionage pick}

  - name: A second language fills any pick if it is idiomatic
    section: Espionage Package
    from: spy
    character: {skills: [{name: Language, subject: Russian, levels: 4}, {name: Bugging, familiarity: true}]}
    expect: {"Language: Russian serves": Espionage pick}

  - name: Two languages are one entry of the list, so they fill one pick
    section: Espionage Package
    from: spy
    character: {skills: [{name: Language, subject: Russian, levels: 4}, "Language: Czech"]}
    expect: {"Language: Czech serves": nothing}
    findings: [package.picks]

  - name: The required pistol level is not also a pick
    section: Counterespionage Package
    from: mole_hunter
    character: {skills: [{name: Tracking, levels: 1}]}
    findings: [package.picks]

  - name: A second pistol level is a pick, and so is +1 Perception
    section: Counterespionage Package
    from: mole_hunter
    character: {skills: ["Weapon Level: all pistols", Perception]}
    expect: {"Weapon Level: all pistols serves": Counterespionage pick, Perception serves: Counterespionage pick, Disadvantages: 20}

  - name: A level with rifles is no pick
    section: Counterespionage Package
    from: mole_hunter
    character: {skills: ["Weapon Level: all rifles", Perception]}
    findings: [package.picks]

  - name: Covert Action takes any three picks that are worth 9 together
    section: Covert Action Package
    from: commando
    character: {skills: [Climbing, Survival, "Weapon Level: Dagger"]}
    expect: {"Weapon Level: Dagger serves": Covert Action pick, Disadvantages: 28}

  - name: Three picks worth 7 are too few points
    section: Covert Action Package
    from: commando
    character: {skills: [Climbing, Survival, {name: Demolitions, familiarity: true}]}
    findings: [package.picks]

  - name: Two picks worth 10 are too few picks
    section: Covert Action Package
    from: commando
    character: {skills: [{name: Climbing, levels: 1}, {name: Survival, levels: 1}]}
    findings: [package.picks]

  - name: Acrobatics stands for Breakfall, but the two are one pick
    section: Covert Action Package
    from: commando
    character: {skills: [Acrobatics, {name: Breakfall, levels: 1}, Climbing]}
    expect: {Acrobatics serves: Covert Action pick, Breakfall serves: nothing}
    findings: [package.picks]

  # Stacking

  - name: One purchase serves two divisions, and only the stricter pays for its minimums
    section: Package Deals
    from: two_divisions
    expect:
      Shadowing serves: Covert Action pick, Counterespionage pick
      "Weapon Level: all pistols serves": Covert Action, Counterespionage
      Characteristic Minimums: 6
      Package Bonuses: 5
      Subject to Orders: 4
      "Monitored: CIA": 10
      "Monitored: KGB": 4
    findings: [package.extra]

  - name: A table may pay for every division's minimums
    section: Package Deals
    from: two_divisions
    house_rules: {minimums_add_up: true}
    expect: {Characteristic Minimums: 8}
    findings: [package.extra]

  - name: The strictest minimum applies, and is reported once
    section: Package Deals
    from: two_divisions
    character: {characteristics: {DEX: 10}}
    findings: [package.extra, package.minimum]

  # Monitored

  - name: The player's own watcher can outrank the CIA
    section: Package Deals
    from: recruit
    house_rules: {division_required: false}
    character: {disadvantages: [{name: Monitored, subject: FBI, options: [14-]}]}
    expect: {"Monitored: FBI": 10, "Monitored: CIA": 3}

  - name: A closer watch by the CIA replaces the package's
    section: Package Deals
    from: recruit
    house_rules: {division_required: false}
    character: {disadvantages: [{name: Monitored, subject: CIA, options: [14-]}]}
    expect: {"Monitored: CIA": 10, Disadvantages: 17}

  - name: A looser watch is raised to the package's
    section: Package Deals
    from: rick-striker
    character: {disadvantages: [{name: Monitored, subject: KGB, options: [small group, 8-]}]}
    expect: {"Monitored: KGB is": "large group, 11-", "Monitored: KGB": 4, Disadvantages: 38}
    findings: [package.extra]

  - name: A third watcher earns a quarter
    section: Package Deals
    from: rick-striker
    character: {disadvantages: ["Monitored: Interpol"]}
    expect: {"Monitored: Interpol": 1, Disadvantages: 39}
    findings: [package.extra]

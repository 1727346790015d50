cases:
  - name: Hunteds worth 8, 14 and 9 come to 21
    section: Character Disadvantages
    character:
      disadvantages:
        - {name: Hunted, subject: Mafia, options: [large group]}
        - {name: Hunted, subject: KGB, options: [large group, trained, 11-]}
        - {name: Hunted, subject: Cell, options: [small group, trained, 11-]}
    expect: {"Hunted: KGB": 14, "Hunted: Cell": 5, "Hunted: Mafia": 2, Disadvantages: 21}

  - name: The order of the list makes no difference, and a fourth earns nothing
    section: Character Disadvantages
    character:
      disadvantages:
        - {name: Hunted, subject: Ivan, options: [one person]}
        - {name: Hunted, subject: Cell, options: [small group, trained, 11-]}
        - {name: Hunted, subject: Mafia, options: [large group]}
        - {name: Hunted, subject: KGB, options: [large group, trained, 11-]}
    expect: {"Hunted: Ivan": 0, Disadvantages: 21}
    findings: [disadvantage.worthless]

  - name: Only disadvantages of one type diminish each other
    section: The Disadvantages
    character:
      disadvantages:
        - {name: Dependent NPC, subject: Girlfriend, options: [frequently, competent]}
        - {name: Physical Limitation, subject: One arm, options: [always, great]}
        - {name: Physical Limitation, subject: Bad leg, options: [infrequent, slight]}
        - {name: Distinctive Looks, subject: Voice, options: [concealable, frightening]}
    expect:
      {"Dependent NPC: Girlfriend": 8, "Physical Limitation: One arm": 11, "Full value of Physical Limitation: Bad leg": 3,
       "Physical Limitation: Bad leg": 2, "Distinctive Looks: Voice": 6, Disadvantages: 27}
    confirmed: ["Physical Limitation: One arm", "Physical Limitation: Bad leg", "Distinctive Looks: Voice"]

  - name: Hunted and Monitored are different types
    section: Character Disadvantages
    character:
      disadvantages: [{name: Hunted, subject: KGB, options: [large group, 14-]}, {name: Monitored, subject: FBI, options: [11-]}]
    expect: {"Hunted: KGB": 13, "Monitored: FBI": 8}
    confirmed: [Disadvantages]

  - name: A hunter of limited reach counts a size smaller
    section: Hunted
    character: {disadvantages: [{name: Hunted, subject: Tokyo gang, options: [medium group, limited reach]}]}
    expect: {"Hunted: Tokyo gang": 3}

  - name: A code against killing is worth 10
    section: Psychological Limitations
    character: {disadvantages: [{name: Psychological Limitation, subject: No killing, options: [common, total]}]}
    expect: {Disadvantages: 10}

  - name: The lost rows of the charts are marked as guesses
    section: The Disadvantages
    character:
      disadvantages:
        - {name: Dependent NPC, subject: Son, options: [infrequently, incompetent]}
        - {name: Distinctive Looks, subject: Scar, options: [not concealable]}
        - {name: Distinctive Looks, subject: Tattoo, options: [easily concealable]}
        - {name: Monitored, subject: Police, options: [medium group, 14-]}
        - {name: Monitored, subject: Press, options: [small group]}
        - {name: Physical Limitation, subject: Blind, options: [always, full]}
        - {name: Psychological Limitation, subject: Snakes, options: [uncommon]}
    expect:
      {"Dependent NPC: Son": 8, "Distinctive Looks: Scar": 5, "Full value of Distinctive Looks: Tattoo": 1, "Monitored: Police": 8,
       "Full value of Monitored: Press": 1, "Physical Limitation: Blind": 13, "Psychological Limitation: Snakes": 3}
    unconfirmed:
      ["Dependent NPC: Son", "Distinctive Looks: Scar", "Distinctive Looks: Tattoo", "Monitored: Police", "Monitored: Press",
       "Physical Limitation: Blind", "Psychological Limitation: Snakes", Disadvantages, Budget]

  - name: Unluck is worth 5 a die
    section: Unlucky
    character: {disadvantages: [{name: Unluck, levels: 3}]}
    expect: {Unluck: 15}

  - name: Unluck stops at three dice, and nothing else has levels
    section: Unlucky
    character: {disadvantages: [{name: Unluck, levels: 4}, {name: Age, levels: 2}]}
    findings: [disadvantage.levels, disadvantage.levels]

  - name: One enemy cannot be taken twice, and must be named
    section: Hunted
    character: {disadvantages: ["Hunted: KGB", "Hunted: kgb", Hunted]}
    findings: [disadvantage.duplicate, disadvantage.no_subject]

  - name: A disadvantage that the book lacks earns nothing
    section: The Disadvantages
    character: {disadvantages: ["Hunetd: KGB"]}
    expect: {Disadvantages: 0}
    findings: [disadvantage.unknown]

  - name: Options must exist, and a hunter has one size
    section: Hunted
    character: {disadvantages: [{name: Hunted, subject: KGB, options: [small group, large group, traned]}]}
    findings: [disadvantage.options_clash, disadvantage.unknown_option]

  - name: An option or a level written as a subject is not passed over in silence
    section: "Character Disadvantages: Age"
    character:
      skills: ["Luck: 2"]
      disadvantages: ["Age: 60+"]
    expect: {Disadvantages: 3}
    findings: [skill.stray_subject, disadvantage.stray_subject]

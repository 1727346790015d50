# An attribute that a case leaves out is 5, and the nationality is American.

characters:
  poor_rolls:
    character:
      rolled: true
      dice: {str: [6, 6], agl: [1, 1, 1, 1, 1, 2], con: [2, 2], int: [3, 3], edu: [3, 3], chr: [4, 4]}

cases:
  # Attributes

  - name: Allocation shares out 32 points
    section: Attributes
    character: {attributes: {STR: 10, AGL: 1, CON: 6}}
    expect: {STR: 10, AGL: 1, CON: 6, Points left: 0}

  - name: 33 points are too many
    section: Attributes
    character: {attributes: {STR: 8}}
    expect: {STR: 8}
    findings: [attributes.over]

  - name: Points that are left over are pointed out
    section: Attributes
    character: {attributes: {STR: 6}}
    findings: [attributes.unspent]
    says: [You have 1 point left for attributes.]

  - name: No attribute starts at 0, or over 10
    section: Attributes
    character: {attributes: {STR: 11, AGL: 0}}
    findings: [attributes.range, attributes.range]

  - name: A rolled attribute is 2D6 − 2, and double ones are rolled again
    section: Attributes
    from: poor_rolls
    character: {}
    expect: {STR: 10, AGL: 1, CON: 2, INT: 4, EDU: 4, CHR: 6, Points left: 3}

  - name: Rolls that come to less than 30 are brought up to it
    section: Attributes
    from: poor_rolls
    character: {top_up: {AGL: 2, CON: 1}}
    expect: {AGL: 3, CON: 3, Points left: 0}

  - name: They are not brought past 30
    section: Attributes
    from: poor_rolls
    character: {top_up: {AGL: 4}}
    findings: [attributes.over]

  - name: Nor is any one brought past 10
    section: Attributes
    from: poor_rolls
    character: {top_up: {STR: 1}}
    findings: [attributes.range]

  - name: Good rolls stand, whatever they come to
    section: Attributes
    from: poor_rolls
    character: {dice: {agl: [6, 6], con: [6, 5]}}
    expect: {AGL: 10, CON: 9, Points left: 0}

  - name: House rules can change the points
    section: Attributes
    house_rules: {attribute_points: 36}
    character: {attributes: {STR: 10, AGL: 6}}
    expect: {Points left: 0}

  - name: House rules can demand rolled attributes
    section: Attributes
    house_rules: {attribute_method: rolled}
    character: {}
    findings: [attributes.method]

  - name: House rules can demand allocated attributes
    section: Attributes
    house_rules: {attribute_method: allocated}
    from: poor_rolls
    character: {}
    findings: [attributes.method]

  # Native languages

  - name: The rolls for a second language stop at the first success
    section: Background
    character: {dice: {languages: [3, 2, 1, 1, 1]}}
    expect: {Skills: "Language (English) 10, Language (Italian) 10"}

  - name: A Scot has Scots Gaelic on 3 or less
    section: Background
    character: {nationality: Scottish, dice: {languages: 3}}
    expect: {Skills: "Language (English) 10, Language (Scots Gaelic) 10", Second language unconfirmed: false}
    confirmed: [Language (Scots Gaelic)]

  - name: A Slovak's chances are our guess at a garbled chart
    section: Background
    character: {nationality: Slovak, dice: {languages: 8}}
    expect: {Skills: "Language (Czech) 10, Language (Slovak) 10"}
    unconfirmed: [Language (Slovak), Language (Slovak) asset]
    confirmed: [Language (Czech)]

  - name: So is a German's lack of any
    section: Background
    character: {nationality: German, dice: {languages: 1}}
    expect: {Skills: Language (German) 10, Second language unconfirmed: true}

  - name: A Belgian chooses between French and Flemish
    section: Background
    character: {nationality: Belgian, native_language: Flemish}
    expect: {Skills: Language (Flemish) 10}
    unconfirmed: [Language (Flemish)]

  - name: Nationality fixes the native language
    section: Background
    character: {nationality: Polish, native_language: German}
    expect: {Skills: Language (Polish) 10}
    findings: [language.not_native]

  - name: A nationality must be one of the book's
    section: Background
    character: {nationality: Hungarain}
    findings: [nationality.unknown]
    says: [There is no nationality called “Hungarain”. Did you mean Hungarian?]

  - name: A Ukrainian speaks Russian, with no roll
    section: Background
    character: {nationality: Ukrainian, dice: {russian: 3}}
    expect: {Skills: Language (Russian) 10}

  - name: Another Soviet people's enlisted soldier has half a D10 in Russian, rounded up and not doubled
    section: Background
    character: {nationality: Uzbek, terms: [Enlisted Infantry], dice: {russian: 7}}
    expect: {Language (Uzbek): 10, Language (Russian): 4}

  - name: An officer has the whole roll, and what is learned adds to it
    section: Background
    character:
      nationality: Uzbek
      attributes: {INT: 7, EDU: 7, CHR: 3}
      terms: [{career: Infantry Officer, secondary: Russian}]
      dice: {russian: 7}
    expect: {Language (Russian): 9}

  # Background skills

  - name: Four background skills start at level 2
    section: Experience
    character: {background: [Riding, Computer, Tracking, Language (Polish)]}
    expect: {Skills: "Computer 2, Language (English) 10, Language (Polish) 2, Riding 2, Tracking 2"}

  - name: Fewer are pointed out
    section: Experience
    character: {background: [Riding]}
    findings: [background.unchosen]
    says: [Choose 3 more background skills.]

  - name: Five are too many
    section: Experience
    character: {background: [Riding, Computer, Tracking, Farming, Survival]}
    expect: {Survival: 2}
    findings: [background.too_many]

  - name: They come from the list
    section: Experience
    character: {background: [Stealth, Tracked]}
    findings: [skill.not_offered, skill.not_offered]

  - name: Language is one entry of the list
    section: Experience
    character: {background: [Polish, Russian]}
    findings: [background.repeated]

  - name: Naming a cascade does not get its specialty twice
    section: Experience
    character: {background: [Motorcycle, Ground Vehicle]}
    findings: [background.repeated]

  - name: The language is not a native one
    section: Experience
    character: {background: [Spanish], dice: {languages: 2}}
    findings: [background.native, skill.over_ten]

  - name: Language alone says too little
    section: Obtaining Skills
    character: {background: [Language]}
    findings: [skill.no_language]

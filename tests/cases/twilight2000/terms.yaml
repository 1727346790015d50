# What every term has. An attribute that a case leaves out is 5, a term with no roll for war is a
# peaceful one, and one with no roll for promotion changes no rank.

characters:
  three_terms:
    character: {terms: [Farmer, Farmer, Farmer]}
  seven_terms:
    character: {terms: [Farmer, Farmer, Farmer, Farmer, Farmer, Farmer, Farmer]}

cases:
  # Picks

  - name: A first term gives the package, and later ones 5, 4, 3, 2 and then 1 pick
    section: Careers
    from: seven_terms
    character: {}
    expect: {Farming: 3, Picks: [0, 5, 4, 3, 2, 1, 1], Age: 45}

  - name: The book's new career in term 3 gives its package, and then 3 picks
    section: Careers
    character: {terms: [Farmer, Farmer, Mechanic, Mechanic]}
    expect: {Mechanic: 4, Picks: [0, 5, 0, 3]}

  - name: A career that is taken up again gives picks, and no second package
    section: Careers
    character: {terms: [Farmer, Mechanic, Farmer]}
    expect: {Farming: 3, Picks: [0, 0, 4]}

  - name: Picks may all go to one skill
    section: Careers
    character: {terms: [Farmer, {career: Farmer, picks: Tracking 5}]}
    expect: {Tracking: 5}

  - name: A pick too many is an error at that term
    section: Careers
    character: {terms: [Farmer, {career: Farmer, picks: [Tracking 5, Riding]}]}
    expect: {Riding: 1}
    findings: [picks.too_many]
    says: ["Term 2: you have made 6 skill picks, but this term gives only 5."]

  - name: A first term has no picks
    section: Careers
    character: {terms: [{career: Farmer, picks: Riding}]}
    findings: [picks.too_many]
    says: ["Term 1: you have made 1 skill pick, but this term gives none. Farmer starts with a fixed package of skills instead."]

  - name: Picks that are left over are pointed out
    section: Careers
    character: {terms: [Farmer, {career: Farmer, picks: Tracking 3}]}
    findings: [picks.unspent]
    says: ["Term 2: you have 2 skill picks left to make."]

  - name: Picks come from the career's list, down to the subskill
    section: Careers
    character: {terms: [Farmer, {career: Farmer, picks: [Stealth, Motorcycle, Tracked]}]}
    expect: {Stealth: 1}
    findings: [skill.not_offered, skill.not_offered]

  - name: A misspelled skill is one finding, however it is typed
    section: Careers
    character: {terms: [Farmer, {career: Farmer, picks: [Traking, TRAKING, "?", "!"]}]}
    expect: {Tracking: null}
    findings: [skill.unknown, skill.unknown]
    says: ["Term 2: there is no skill called “Traking”. Did you mean Tracking?"]

  - name: A career that does not exist still takes four years
    section: Career List
    character: {terms: [Astronaut]}
    expect: {Age: 21, Skills: Language (English) 10}
    findings: [career.unknown]

  - name: A name that fits two careers is not guessed at
    section: Career List
    character: {terms: [Doctor]}
    findings: [career.unknown]
    says: ["Term 1: there is no career called “Doctor”. Did you mean Medical Doctor or Doctor (officer)?"]

  - name: A choice that belongs to another kind of term is ignored
    section: Career List
    character: {terms: [{career: Farmer, rotc: Army, transfer: true}]}
    expect: {Leadership: null}
    findings: [term.idle, term.idle]

  # Secondary activities

  - name: A secondary activity is one level, or a point of STR, CON or EDU
    section: Secondary Activities
    character:
      terms:
        - {career: Farmer, secondary: Early Firearms}
        - {career: Farmer, secondary: STR +1}
        - {career: Farmer, secondary: Jogging}
        - {career: Farmer, secondary: Education}
    expect: {Early Firearms: 1, STR: 6, CON: 6, EDU: 6}

  - name: Two points take an attribute as far as 12
    section: Attributes
    character: {attributes: {STR: 10, CHR: 2}, terms: [{career: Factory Worker, secondary: STR 2}]}
    expect: {STR: 12}

  - name: A third point is too many
    section: Attributes
    character:
      terms: [{career: Farmer, secondary: STR}, {career: Factory Worker, secondary: STR 2}]
    findings: [secondary.attribute]

  - name: AGL cannot be raised
    section: Secondary Activities
    character: {terms: [{career: Farmer, secondary: AGL}]}
    expect: {AGL: 5}
    findings: [skill.unknown]
    says: ["Term 1: AGL is not a skill. Only STR, CON or EDU can rise, by a secondary activity."]

  - name: Of the medical skills, only Trauma Aid is a hobby
    section: Secondary Activities
    character: {terms: [{career: Farmer, secondary: Surgery}]}
    findings: [skill.not_offered]

  - name: Most careers allow only one
    section: Secondary Activities
    character: {terms: [{career: Farmer, secondary: [Riding, Archery]}]}
    findings: [secondary.too_many]

  - name: One that is not chosen is pointed out
    section: Secondary Activities
    character: {terms: [Farmer]}
    findings: [secondary.unchosen]

  # Civilian promotion

  - name: A civilian's promotion is a skill level, even in the first term, and no rank
    section: Careers
    character: {terms: [{career: Farmer, promotion: Tracking}], dice: {term_1_promotion: 7}}
    expect: {Tracking: 1, Rank: Civilian}

  - name: A roll that falls short earns nothing
    section: Careers
    character: {terms: [{career: Farmer, promotion: Tracking}], dice: {term_1_promotion: 6}}
    expect: {Tracking: null}
    findings: [term.idle]
    says: ["Term 1: you have not earned Tracking by promotion."]

  - name: The skill may be named before the roll
    section: Careers
    character: {terms: [{career: Farmer, promotion: Tracking}]}
    expect: {Tracking: null}

  - name: A promotion's skill must be chosen
    section: Careers
    character: {terms: [Farmer], dice: {term_1_promotion: 7}}
    findings: [skill.unchosen]

  - name: That term's jogging counts towards the DM
    section: Careers
    character: {terms: [{career: Farmer, secondary: CON, promotion: Tracking}], dice: {term_1_promotion: 6}}
    expect: {Tracking: 1}

  - name: By house rule, promotion is rolled on 2D6
    section: Careers
    house_rules: {promotion_dice: 2D6}
    character: {terms: [{career: Farmer, promotion: Tracking}], dice: {term_1_promotion: [3, 4]}}
    expect: {Tracking: 1}

  # Contacts

  - name: Each contact has its own roll to be foreign, and its own kind
    section: Contacts
    character:
      attributes: {CHR: 8, STR: 4}
      terms: [{career: Politician, contacts: [military, government]}]
      dice: {term_1_contacts: [7, 6, 10]}
    expect: {Contacts: [Foreign military, Government, Foreign journalist]}

  - name: A contact is of a kind that the career lists
    section: Contacts
    character: {terms: [{career: Private Investigator, contacts: [Wealthy, Government]}]}
    expect: {Contacts: [Criminal, Government]}
    findings: [contacts.kind]

  - name: A specialist may be named by the skill
    section: Contacts
    character: {terms: [{career: Technical School, contacts: Gunsmith}]}
    expect: {Contacts: Specialist (Gunsmith)}

  # Aging

  - name: The book's Alvarez, with AGL 9, rolls 3 after term 4 and loses a point
    section: Age
    from: three_terms
    character: {attributes: {AGL: 9, CHR: 3}, terms: [Farmer], dice: {term_3_aging_agl: 1, term_4_aging_agl: 3}}
    expect: {Age: 33, AGL: 8}

  - name: The book's Jefferson rolls 7, 6 and 5 after term 8, and loses only AGL
    section: Age
    from: seven_terms
    character:
      attributes: {STR: 6, AGL: 9, CON: 5, CHR: 2}
      terms: [Farmer]
      dice: {term_8_aging_str: 7, term_8_aging_agl: 6, term_8_aging_con: 5}
    expect: {STR: 6, AGL: 8, CON: 5}

  - name: The book's Toye rolls 10 and 5 at 45, and loses only AGL
    section: Age
    from: seven_terms
    character: {attributes: {AGL: 8, CHR: 4}, dice: {term_7_aging_str: 10, term_7_aging_agl: 5}}
    expect: {Age: 45, STR: 5, AGL: 7}

  - name: STR is at risk from term 6, and CON from term 8
    section: Age
    from: seven_terms
    character:
      terms: [Farmer]
      dice: {term_5_aging_str: 1, term_6_aging_str: 1, term_7_aging_con: 1, term_8_aging_con: 1}
    expect: {STR: 4, CON: 4}

  - name: A score of 1 cannot fall
    section: Age
    from: three_terms
    character: {attributes: {AGL: 1}, terms: [Farmer], dice: {term_4_aging_agl: 1}}
    expect: {AGL: 1}

  # Derived values

  - name: The book's man with STR 6 and AGL 1 weighs 100 kg
    section: Skill- and Attribute-Derived Values
    character: {attributes: {STR: 6, AGL: 1}}
    expect: {Weight: 100 kg, Load: 33 kg, Throw range: 24 m}

  - name: With STR 4 and AGL 8 he weighs 64 kg
    section: Skill- and Attribute-Derived Values
    character: {attributes: {STR: 4, AGL: 8}}
    expect: {Weight: 64 kg}

  - name: The book's woman with STR 6 and AGL 1 weighs 85 kg
    section: Skill- and Attribute-Derived Values
    character: {gender: female, attributes: {STR: 6, AGL: 1}}
    expect: {Weight: 85 kg}

  - name: With STR 4 and AGL 8 she weighs 49 kg
    section: Skill- and Attribute-Derived Values
    character: {gender: female, attributes: {STR: 4, AGL: 8}}
    expect: {Weight: 49 kg}

  - name: The book's Bobbi Lee, with STR 8 and Unarmed Martial Arts 8, does 6
    section: Skill- and Attribute-Derived Values
    character:
      attributes: {STR: 8, CHR: 4}
      background: [Unarmed Martial Arts]
      terms: [Enlisted Infantry, {career: Enlisted Infantry, picks: Unarmed Martial Arts 4}]
    expect: {Unarmed Martial Arts: 8, Unarmed damage: 6}

  - name: Unarmed damage is at least 1, with no skill at all
    section: Skill- and Attribute-Derived Values
    character: {}
    expect: {Unarmed damage: 1}

  - name: Half of an odd hit capacity is rounded down
    section: Wounds and Healing
    character: {attributes: {STR: 6, CON: 1}}
    expect: {Head wounds: [1, 2, 3–4, 5+], Chest wounds: [1–10, 11–21, 22–42, 43+]}

# An attribute that a case leaves out is 5, and a term with no roll for war is a peaceful one.

characters:
  graduate:
    character:
      attributes: {INT: 7, EDU: 7, CHR: 6, STR: 2}
      terms: [{career: Undergraduate University, picks: [Biology 3, Chemistry 2]}]
  charmer:
    character: {attributes: {CHR: 8, EDU: 4}}
  convict:
    character:
      terms: [Criminal, Prison]
      dice: {term_1_capture: 6}

cases:
  - name: An attorney needs Law School, and has two secondary activities
    section: Attorney
    from: graduate
    character: {terms: [Law School, Attorney]}
    expect: {Persuasion: 5, Interrogation: 5, Secondary activities: [1, 1, 2]}

  - name: So have factory workers and truck drivers, and a truck driver's contacts are never foreign
    section: Truck Driver
    character: {terms: [Factory Worker, Truck Driver], dice: {term_1_contacts: 10, term_2_contacts: 10}}
    expect: {Secondary activities: [2, 2], Contacts: [Foreign business, Specialist (Mechanic)]}

  - name: A doctor has no secondary activity in the first term, and two afterwards
    section: Medical Doctor
    from: graduate
    character: {terms: [Medical School, Medical Doctor, Medical Doctor]}
    expect: {Secondary activities: [1, 1, 0, 2]}

  - name: So has a nurse
    section: Registered Nurse
    character: {terms: [Registered Nurse, Registered Nurse]}
    expect: {Secondary activities: [0, 2], Medical (Diagnosis): 3, Medical (Surgery): 1}

  - name: A civil engineer needs a master's degree and Construction 3
    section: Civil Engineer
    from: graduate
    character: {terms: [Civil Engineer]}
    findings: [career.entry]
    says: ["Term 2: Civil Engineer is not open to you: it needs Construction 3 (you have none) and a master's degree."]

  - name: A commercial pilot's Pilot 3 may be in either kind
    section: Commercial Pilot
    character: {terms: [{career: Technical School, picks: Rotary Wing 3}, Commercial Pilot]}
    expect: {Pilot (Rotary Wing): 4, Pilot (Fixed Wing): 2}

  - name: A paramedic needs Technical School as well as Medical 2
    section: Paramedic
    character: {terms: [Registered Nurse, Paramedic]}
    findings: [career.entry]

  - name: A programmer may come from Technical School, and the list of picks is our reading
    section: Computer Operator/Programmer
    character:
      terms:
        - {career: Technical School, picks: Computer 2}
        - {career: Programmer, promotion: Electronics}
        - {career: Programmer, picks: Instruction 4}
      dice: {term_2_promotion: 7}
    expect: {Computer: 6, Electronics: 3, Instruction: 4}
    unconfirmed: [Instruction, Electronics]
    confirmed: [Computer]

  - name: A programmer with a degree still needs Computer 2
    section: Computer Operator/Programmer
    from: graduate
    character: {terms: [Programmer]}
    findings: [career.entry]

  - name: CHR 7 does for a journalist's degree
    section: Journalist
    character: {attributes: {CHR: 7}, terms: [Journalist]}
    expect: {Interrogation: 2}

  - name: A degree does for a journalist's CHR
    section: Journalist
    from: graduate
    character: {terms: [Journalist]}
    expect: {Interrogation: 2}

  - name: With neither, there is no way in
    section: Journalist
    character: {terms: [Journalist]}
    findings: [career.entry]
    says: ["Term 1: Journalist is not open to you: it needs a degree or CHR 7 (you have 5)."]

  - name: A master's degree opens federal law enforcement
    section: Federal Law Enforcement
    from: graduate
    character: {terms: [{career: Graduate University, specialty: Biology}, Federal Law Enforcement]}
    expect: {Small Arms (Pistol): 2}

  - name: A professor teaches the specialty of the Ph.D., and has two secondary activities
    section: Professor
    from: graduate
    character:
      terms:
        - {career: Graduate University, specialty: Biology}
        - {career: Graduate University, specialty: Geology}
        - {career: Professor, package: Latin}
        - {career: Professor, picks: Geology 2}
    expect: {Biology: 7, Geology: 7, Language (Latin): 1, Secondary activities: [1, 1, 1, 2, 2]}

  - name: A master's degree is not enough for that
    section: Professor
    from: graduate
    character: {terms: [{career: Graduate University, specialty: Biology}, Professor]}
    findings: [career.entry]
    says: ["Term 3: Professor is not open to you: it needs a Ph.D."]

  - name: An entertainer's contact is in government on 8, and only otherwise rolls to be foreign
    section: Entertainer
    from: charmer
    character:
      terms: [{career: Entertainer, contacts: Government}, Entertainer, Entertainer]
      dice: {term_1_contacts: [8, 10], term_2_contacts: [7, 8], term_3_contacts: [7, 7]}
    expect: {Contacts: [Government, Foreign entertainment, Entertainment]}

  - name: A farmer's and a mechanic's contacts are specialists in one of the career's skills
    section: Farmer
    character: {terms: [{career: Farmer, contacts: Tracking}, {career: Mechanic, contacts: Intrusion}]}
    expect: {Contacts: [Specialist (Tracking), Specialist (Intrusion)]}

  - name: An entry test is taken only the first time
    section: Experience
    character:
      terms: [Criminal, Farmer, Farmer, Farmer, Criminal]
      dice: {term_4_aging_agl: 1}
    expect: {AGL: 4}

  - name: It is taken with the scores of the day
    section: Experience
    character:
      terms: [Farmer, Farmer, Farmer, Farmer, Criminal]
      dice: {term_4_aging_agl: 1}
    expect: {Intrusion: 2}
    findings: [career.entry]

  # Capture and prison

  - name: A criminal stays free on INT or less
    section: Criminal
    character: {terms: [Criminal, Farmer], dice: {term_1_capture: 5}}
    expect: {Farming: 3}

  - name: One who is caught must go to prison
    section: Criminal
    character: {terms: [Criminal, Farmer], dice: {term_1_capture: 6}}
    findings: [career.caught]

  - name: By house rule, the roll is on a D20
    section: Criminal
    house_rules: {capture_die: 1D20}
    character: {terms: [Criminal, Prison], dice: {term_1_capture: 15}}
    expect: {Term 1 brought: Caught}

  - name: Nobody else goes to prison, and nobody stays a second term
    section: Prison
    from: convict
    character: {terms: [Prison]}
    findings: [career.not_caught]

  - name: Prison gives the term's usual picks, a secondary activity and two contacts, and no promotion
    section: Prison
    character:
      terms: [Criminal, {career: Prison, picks: Unarmed Martial Arts 5}]
      dice: {term_1_capture: 6}
    expect: {Picks: [0, 5], Secondary activities: [1, 1], Contacts: [Criminal, Criminal, Criminal], Term 2 rolls: war}
    unconfirmed: [Unarmed Martial Arts, Unarmed damage]

  - name: A prison record bars the police
    section: State/Local Law Enforcement
    from: convict
    character: {terms: [Police]}
    findings: [career.entry]

  - name: It bars the marines
    section: United States Marine Corps
    from: convict
    character: {terms: [Marine Infantry]}
    findings: [career.entry]

  - name: One who is caught as war breaks out is drafted instead, with no record
    section: Criminal
    character: {terms: [Criminal, Marine Infantry], dice: {term_1_capture: 10, term_1_war: 1}}
    expect: {War term: Draftee}

# An attribute that a case leaves out is 5, and the nationality is American.

characters:
  pistol_3:
    character:
      terms: [{career: State/Local Law Enforcement, secondary: Pistol}]
  farming_12:
    character:
      background: [Farming]
      terms: [Farmer, {career: Farmer, picks: Farming 5}, {career: Farmer, picks: Farming 2}]

cases:
  # Languages

  - name: The book's European takes a level of Dutch and gets two, or of Korean and gets one
    section: Languages
    character:
      nationality: Hungarian
      terms: [{career: Factory Worker, secondary: [Dutch, Korean]}]
    expect: {Language (Dutch): 2, Language (Korean): 1}

  - name: English is alone in its group, and Canadians are not European
    section: Languages
    character: {nationality: Anglo-Canadian, background: [German]}
    expect: {Language (German): 2}

  - name: A second native language's group doubles, in the background too
    section: Languages
    character: {background: [Dutch], dice: {languages: [9, 1]}}
    expect: {Language (German): 10, Language (Dutch): 4}

  - name: Latin is in both Romance groups
    section: Languages
    character: {nationality: French-Canadian, background: [Latin], terms: [{career: Farmer, secondary: Italian}]}
    expect: {Language (Latin): 4, Language (Italian): 1}

  - name: Group and family together still only double
    section: Languages
    character: {nationality: Polish, background: [Czech]}
    expect: {Language (Czech): 4}

  - name: A package's language doubles
    section: Languages
    character:
      nationality: English
      attributes: {CHR: 8, STR: 4}
      terms: [{career: Idle Rich, package: French}]
    expect: {Language (French): 2}

  - name: A package's language must be chosen
    section: Obtaining Skills
    character: {attributes: {CHR: 8, STR: 4}, terms: [Idle Rich]}
    findings: [package.unchosen]

  # Cascades

  - name: The book's Small Arms 3 in pistols gives Rifle 1
    section: Additional Notes on Skills
    from: pistol_3
    character: {}
    expect: {Small Arms (Pistol): 3, Small Arms (Rifle): 1, Specialties: Small Arms (Pistol)}

  - name: A level of Rifle then makes it 2, and leaves Pistol alone
    section: Additional Notes on Skills
    from: pistol_3
    character: {terms: [{career: Farmer, secondary: Rifle}]}
    expect: {Small Arms (Pistol): 3, Small Arms (Rifle): 2, Specialties: Small Arms (Pistol)}

  - name: Drawing level does not change the specialty
    section: Additional Notes on Skills
    from: pistol_3
    character: {terms: [{career: Factory Worker, secondary: Rifle 2}]}
    expect: {Small Arms (Pistol): 3, Small Arms (Rifle): 3, Specialties: Small Arms (Pistol)}

  - name: Pulling ahead does, and only the levels after that spill over
    section: Additional Notes on Skills
    from: pistol_3
    character: {terms: [{career: State/Local Law Enforcement, picks: Rifle 5}]}
    expect: {Small Arms (Pistol): 4, Small Arms (Rifle): 6, Specialties: Small Arms (Rifle)}

  - name: By house rule, a subskill is the higher of its own levels and half the best
    section: Additional Notes on Skills
    house_rules: {cascades: half the best}
    from: pistol_3
    character: {terms: [{career: Farmer, secondary: Rifle}]}
    expect: {Small Arms (Pistol): 3, Small Arms (Rifle): 1}

  - name: By that rule, the best may change too
    section: Additional Notes on Skills
    house_rules: {cascades: half the best}
    character:
      terms: [{career: Farmer, secondary: Pistol}, {career: Enlisted Infantry, package: Rifle}]
    expect: {Small Arms (Pistol): 2, Small Arms (Rifle): 4, Specialties: [Ground Vehicle (Wheeled), Small Arms (Rifle)]}

  - name: Half a level is level 0, which is not the same as no skill
    section: Additional Notes on Skills
    character: {terms: [{career: Farmer, secondary: Rotary Wing}]}
    expect: {Pilot (Rotary Wing): 1, Pilot (Fixed Wing): 0, Pilot (Fixed Wing) asset: 5, Parachute: null}

  - name: A cascade that is left open goes to the specialty
    section: Additional Notes on Skills
    from: pistol_3
    character: {terms: [Seaman]}
    expect: {Small Arms (Pistol): 4, Small Arms (Rifle): 2}

  - name: Basic training and the package each have their own choice
    section: Additional Notes on Skills
    character: {terms: [{career: Marine Infantry, package: [Rifle, Pistol]}]}
    expect: {Small Arms (Rifle): 3, Small Arms (Pistol): 3}

  - name: A choice too many for a package is ignored
    section: Additional Notes on Skills
    character: {terms: [{career: Enlisted Infantry, package: [Rifle, Pistol]}]}
    expect: {Small Arms (Rifle): 4, Small Arms (Pistol): 2}
    findings: [term.idle]

  # Limits

  - name: A skill may pass 10, with a warning
    section: Obtaining Skills
    from: farming_12
    character: {}
    expect: {Farming: 12, Farming asset: 17}
    findings: [skill.over_ten]

  - name: By house rule, it stops there
    section: Obtaining Skills
    house_rules: {skill_cap: true}
    from: farming_12
    character: {}
    expect: {Farming: 10, Farming asset: 15}
    findings: [skill.over_ten]

  - name: Scuba counts for no more than Swimming
    section: Skill List
    character: {terms: [Seaman, {career: Factory Worker, secondary: Scuba 2}]}
    expect: {Swimming: 1, Scuba: 1}
    findings: [skill.scuba]

  - name: The surplus is there when Swimming catches up
    section: Skill List
    character:
      terms: [{career: Factory Worker, secondary: Scuba 2}, {career: Factory Worker, secondary: Swimming 2}]
    expect: {Scuba: 2}

  # Assets

  - name: The book's assets are skill plus attribute, and 12 runs from 48 down to 3
    section: Character Attributes and Skills
    character:
      attributes: {INT: 9, EDU: 7, STR: 3, CHR: 3}
      terms:
        - {career: Undergraduate University, picks: [Chemistry 3, Geology], secondary: Observation}
        - {career: Graduate University, specialty: Geology, secondary: Observation}
    expect: {Observation asset: 11, Chemistry asset: 10, Geology asset: 12, Geology tasks: [48, 24, 12, 6, 3]}

  - name: The book's mechanic, with an asset of 9, needs 18 for Average and 2 for Impossible
    section: Tasks
    character: {terms: [Mechanic, {career: Mechanic, picks: Mechanic}]}
    expect: {Mechanic asset: 9, Mechanic tasks: [36, 18, 9, 4, 2]}

  - name: With no skill, AGL 6 needs 6 for an Average task
    section: Tasks
    character: {attributes: {AGL: 6}}
    expect: {Unskilled AGL tasks: [12, 6, 3, 1, 0]}

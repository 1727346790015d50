# An attribute that a case leaves out is 5, a term with no roll for war is a peaceful one, and one
# with no roll for promotion changes no rank.

characters:
  scholar:
    character:
      attributes: {INT: 7, EDU: 7, CHR: 3}
      terms: [{career: Undergraduate University, picks: [Biology 3, Chemistry 2]}]
  cadet:
    character: {attributes: {EDU: 6}}

cases:
  - name: University gives as many picks as EDU, and that term's night school adds none
    section: Undergraduate University
    character: {attributes: {EDU: 6}, terms: [{career: Undergraduate University, secondary: EDU}]}
    expect: {Picks: 6, EDU: 7, Secondary activities: 1, Term 1 rolls: war}

  - name: University needs EDU 5
    section: Undergraduate University
    character: {attributes: {EDU: 4}, terms: [Undergraduate University]}
    findings: [career.entry]
    says: ["Term 1: Undergraduate University is not open to you: it needs EDU 5 (you have 4)."]

  - name: Night school in an earlier term can get you in
    section: Undergraduate University
    character: {attributes: {EDU: 4}, terms: [{career: Farmer, secondary: EDU}, Undergraduate University]}
    expect: {Picks: [0, 5]}

  - name: No more than 3 picks go to one skill
    section: Undergraduate University
    character: {terms: [{career: Undergraduate University, picks: Biology 4}]}
    findings: [picks.in_one]

  - name: That limit is on the picks, not on earlier levels or doubling, and each language is a skill
    section: Undergraduate University
    character:
      nationality: Polish
      attributes: {EDU: 8, CHR: 4}
      background: [Computer]
      terms: [{career: Undergraduate University, picks: [Computer 3, German 3, Russian 2]}]
    expect: {Computer: 5, Language (German): 6, Language (Russian): 4}

  - name: A school is attended only once
    section: Education
    character: {terms: [Technical School, Technical School]}
    findings: [career.repeated]

  - name: Technical School gives 6 picks, with no limit on one skill
    section: Technical School
    character: {attributes: {EDU: 1}, terms: [{career: Technical School, picks: Gunsmith 6}]}
    expect: {Gunsmith: 6, Picks: 6}

  # ROTC

  - name: ROTC trades two picks for Leadership 1, and the next term starts as an officer without OCS
    section: Undergraduate University
    character: {terms: [{career: Undergraduate University, rotc: Army}, Support Officer]}
    expect: {Picks: [3, 0], Leadership: 1, Ranks: [none, 2nd lieutenant], Small Arms (Rifle): 2, Allowance: "$10,000"}

  - name: NROTC leads to the navy, and not to the marines
    section: Undergraduate University
    character: {terms: [{career: Undergraduate University, rotc: NROTC}, Marine Infantry Officer]}
    findings: [career.owed]
    says: ["Term 2: Infantry (officer) is not open to you: you owe this term as an officer in the Navy."]

  - name: A graduate cannot enlist instead
    section: Undergraduate University
    character: {terms: [{career: Undergraduate University, rotc: Army}, Enlisted Armor]}
    findings: [career.owed]

  - name: The marines have no ROTC of their own
    section: Undergraduate University
    character: {terms: [{career: Undergraduate University, rotc: Marines}]}
    findings: [service.unknown]

  - name: A graduate may join the reserves instead, with a commission and basic training but no package
    section: Undergraduate University
    character:
      terms:
        - {career: Undergraduate University, rotc: Army}
        - {career: Farmer, reserve: active, reserve_career: Artillery Officer, reserve_skill: Warhead}
    expect: {Rank: 2nd lieutenant, Small Arms (Rifle): 2, Warhead: 1, Heavy Artillery: null, Secondary activities: [1, 0]}

  - name: Basic training in the reserves has its choice, beside the civilian package's
    section: Undergraduate University
    character:
      attributes: {CHR: 8, STR: 4}
      terms:
        - {career: Undergraduate University, rotc: Navy}
        - {career: Idle Rich, reserve: active, package: [French, Pistol]}
    expect: {Rank: Ensign, Language (French): 1, Small Arms (Pistol): 1}

  - name: That first term in the reserves is an active one
    section: Undergraduate University
    character: {terms: [{career: Undergraduate University, rotc: Army}, {career: Farmer, reserve: inactive}]}
    findings: [reserve.owed]

  - name: So a career with no spare time must wait
    section: Undergraduate University
    character: {terms: [{career: Undergraduate University, rotc: Army}, {career: Registered Nurse, reserve: active}]}
    findings: [career.owed, reserve.no_time]

  # The academies

  - name: The academy gives basic training, picks as many as EDU, and two military contacts
    section: National Military Academy
    from: cadet
    character: {terms: [National Military Academy], dice: {term_1_contacts: [9, 10]}}
    expect: {Picks: 6, Small Arms (Rifle): 2, Contacts: [Military, Foreign military], Rank: Civilian, Allowance: $0}

  - name: A cascade is one skill for the limit of 3
    section: National Military Academy
    from: cadet
    character: {terms: [{career: National Military Academy, picks: [Rifle 2, Pistol 2]}]}
    findings: [picks.in_one]

  - name: Its graduate is an officer, with no second basic training, and +1 for promotion
    section: National Military Academy
    from: cadet
    character: {terms: [National Military Academy, Support Officer], dice: {term_2_promotion: 5}}
    expect: {Rank: 1st lieutenant, Small Arms (Rifle): 2, Leadership: null}

  - name: The +1 adds to that for INT 7
    section: Military Occupations
    character:
      attributes: {INT: 7, EDU: 6, CHR: 4}
      terms: [National Military Academy, Support Officer]
      dice: {term_2_promotion: 4}
    expect: {Rank: 1st lieutenant}

  - name: It does not help a SEAL officer, who needs 7
    section: United States Navy
    from: cadet
    character: {terms: [Naval Academy, SEAL Officer], dice: {term_2_promotion: 6}}
    expect: {Rank: Ensign}

  - name: A naval graduate may choose the marines, and keeps the navy's basic training
    section: National Military Academy
    from: cadet
    character: {terms: [Naval Academy, Marine Support Officer]}
    expect: {Rank: 2nd lieutenant, Small Watercraft: 1, Small Arms (Rifle): 1}

  - name: A graduate must serve, and the reserves will not do
    section: National Military Academy
    from: cadet
    character: {terms: [National Military Academy, Farmer]}
    findings: [career.owed]

  - name: The academy is a degree
    section: National Military Academy
    from: cadet
    character: {terms: [National Military Academy, Support Officer, Manager]}
    expect: {Leadership: 2}

  - name: An air force graduate who can fly must do so
    section: National Military Academy
    from: cadet
    character: {attributes: {AGL: 6}, terms: [Air Force Academy, Infantry Officer]}
    findings: [career.owed]

  - name: One who cannot serves in the army
    section: National Military Academy
    from: cadet
    character: {terms: [Air Force Academy, Infantry Officer]}
    expect: {Rank: 2nd lieutenant}
    findings: [service.no_career]

  - name: A sergeant who goes to the academy comes back as an officer
    section: National Military Academy
    from: cadet
    character: {terms: [Enlisted Infantry, National Military Academy, Armor Officer], dice: {term_1_promotion: 6}}
    expect: {Ranks: [Sergeant, Sergeant, 2nd lieutenant], Swimming: 1, Allowance: "$20,000"}

  # After a degree

  - name: Graduate University gives 4 levels in a specialty and 2 picks, for a master's and then a Ph.D.
    section: Graduate University
    from: scholar
    character:
      terms:
        - {career: Graduate University, specialty: Geology, picks: Instruction 2}
        - {career: Graduate University, specialty: Geology}
    expect: {Geology: 8, Instruction: 2, Picks: [7, 2, 2], Term 2 brought: Master's degree, Term 3 brought: Ph.D.}

  - name: It needs a degree first
    section: Graduate University
    character: {attributes: {INT: 7, EDU: 7, CHR: 3}, terms: [{career: Graduate University, specialty: Geology}]}
    findings: [career.entry]

  - name: Its specialty must be chosen
    section: Graduate University
    from: scholar
    character: {terms: [Graduate University]}
    findings: [specialty.unchosen]

  - name: The specialty is one of the seven
    section: Graduate University
    from: scholar
    character: {terms: [{career: Graduate University, specialty: Computer}]}
    expect: {Computer: 4}
    findings: [specialty.unknown]

  - name: Law School gives its three skills, and no picks
    section: Law School
    from: scholar
    character: {terms: [Law School], dice: {term_2_contacts: 9}}
    expect: {Interrogation: 2, Observation: 2, Persuasion: 2, Picks: [7, 0], Contacts: [Academic, Foreign academic]}

  - name: Medical School gives Medical 6, in the specialty of your choice
    section: Medical School
    from: scholar
    character: {terms: [{career: Medical School, package: Surgery}]}
    expect: {Medical (Surgery): 6, Medical (Diagnosis): 3, Medical (Trauma Aid): 3, Computer: 1, Observation: 1}

  - name: It needs Biology 3 and Chemistry 2
    section: Medical School
    character: {terms: [{career: Undergraduate University, picks: Biology 2}, Medical School]}
    findings: [career.entry]
    says: ["Term 2: Medical School is not open to you: it needs Biology 3 (you have 2) and Chemistry 2 (you have none)."]

# The three lives in tests/examples, each worked out on paper first. * marks a cascade's specialty.

cases:
  - name: Dale Kowalski, a regular, is a tanker who becomes a ranger
    section: Character Generation
    from: dale-kowalski
    complete: true
    expect:
      {STR: 8, AGL: 5, CON: 7, INT: 6, EDU: 4, CHR: 3, Terms: 4, Age: 33, Initiative: 5, Rads: 34,
       War term: Regular,
       Ranks: [Spec 4, Sergeant, Sergeant, Platoon sergeant],
       Rank: Platoon sergeant,
       Skills: "Armed Martial Arts 0, Autogun 2, Grenade Launcher 0, Ground Vehicle (Motorcycle) 1,
         Ground Vehicle (Tracked) 3, Ground Vehicle (Wheeled) 3*, Heavy Gun 2, Instruction 1,
         Language (English) 10, Leadership 2, Navigation 1, Observation 3, Parachute 2, Persuasion 1,
         Small Arms (Pistol) 3, Small Arms (Rifle) 5*, Stealth 4, Survival 2, Swimming 3,
         Tac Missile 0, Thrown Weapon 1, Tracking 1, Unarmed Martial Arts 6",
       Contacts: [Foreign military, Military, Military, Foreign military],
       Head hit capacity: 14, Chest hit capacity: 45, Abdomen and limb hit capacity: 30,
       Chest wounds: [1–22, 23–45, 46–90, 91+],
       Weight: 92 kg, Load: 45 kg, Throw range: 32 m, Unarmed damage: 4, Allowance: "$20,000",
       Small Arms (Rifle) asset: 13, Small Arms (Rifle) tasks: [52, 26, 13, 6, 3]}

  - name: Marisol Reyes, a reservist, is an ROTC artillery officer turned manager
    section: Character Generation
    from: marisol-reyes
    complete: true
    expect:
      {STR: 4, AGL: 4, CON: 4, INT: 7, EDU: 7, CHR: 4, Terms: 5, Age: 37, Initiative: 2, Rads: 17,
       War term: Reservist,
       Ranks: [none, 1st lieutenant, Captain, Captain, Captain],
       Rank: Captain,
       Skills: "Armed Martial Arts 0, Autogun 1, Computer 6, Electronics 1, Forward Observer 4,
         Grenade Launcher 0, Ground Vehicle (Motorcycle) 0, Ground Vehicle (Tracked) 0,
         Ground Vehicle (Wheeled) 1*, Heavy Artillery 4, Language (English) 10, Language (French) 4,
         Language (Russian) 1, Language (Spanish) 10, Leadership 4, Medical (Diagnosis) 0,
         Medical (Surgery) 0, Medical (Trauma Aid) 1*, Navigation 2, Observation 1, Persuasion 5,
         Riding 2, Scrounging 1, Small Arms (Pistol) 2, Small Arms (Rifle) 2*, Swimming 3,
         Tac Missile 0, Thrown Weapon 1, Unarmed Martial Arts 1",
       Contacts: [Academic, Foreign military, Military, Business, Foreign government, Military, Military],
       Head hit capacity: 8, Chest hit capacity: 24, Abdomen and limb hit capacity: 16,
       Head wounds: [1–4, 5–8, 9–16, 17+],
       Weight: 65 kg, Load: 24 kg, Throw range: 16 m, Unarmed damage: 1, Allowance: "$30,000",
       Computer asset: 13, Forward Observer asset: 11}

  - name: Gábor Lakatos, a Hungarian criminal, goes from prison to the militia
    section: Character Generation
    from: gabor-lakatos
    complete: true
    expect:
      {STR: 7, AGL: 8, CON: 5, INT: 5, EDU: 3, CHR: 5, Terms: 4, Age: 33, Initiative: 3, Rads: 19,
       War term: Militia,
       Rank: Spec 4 (Örvezetö),
       Skills: "Armed Martial Arts 2, Climbing 1, Disguise 1, Farming 2, Forgery 1, Grenade Launcher 1,
         Ground Vehicle (Motorcycle) 2*, Ground Vehicle (Tracked) 1, Ground Vehicle (Wheeled) 2,
         Intrusion 4, Language (German) 4, Language (Hungarian) 10, Language (Romany) 10,
         Language (Russian) 2, Observation 1, Scrounging 1, Small Arms (Pistol) 3*,
         Small Arms (Rifle) 3, Stealth 1, Unarmed Martial Arts 5",
       Contacts: [Foreign criminal, Law Enforcement, Criminal, Criminal, Military],
       Head hit capacity: 10, Chest hit capacity: 36, Abdomen and limb hit capacity: 24,
       Left leg wounds: [1–12, 13–24, 25–48, 49+],
       Weight: 76 kg, Load: 36 kg, Throw range: 28 m, Unarmed damage: 3, Allowance: "$5,000",
       Intrusion asset: 12}
    confirmed: [Intrusion, Intrusion asset, Unarmed damage, Rank]
    unconfirmed: [Forgery, Forgery asset]

  - name: A term after the war term does not count
    section: Welcome to Hell
    from: dale-kowalski
    character:
      terms: [{career: Farmer, secondary: STR}]
    expect: {Terms: 4, Age: 33, STR: 8, Farming: null, Initiative: 5}
    findings: [term.after_war]
    says: ["Term 5: the war ended your life path in term 4, so this one does not count."]

  - name: A die cannot show more than it has sides
    section: Initiative
    from: dale-kowalski
    character:
      dice: {term_3_contacts: 11, initiative: 7}
    expect: {Initiative: —, Rads: —}
    findings: [dice.impossible, dice.impossible]

  - name: A life is not legal until its dice are rolled and its war term is lived
    section: Overview
    character:
      dice: {languages: 1}
    findings: [life.unfinished]

  - name: A term's dice must all be rolled
    section: Overview
    character:
      nationality: English
      terms: [Farmer]
    findings: [dice.missing]

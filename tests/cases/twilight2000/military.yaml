# An attribute that a case leaves out is 5, a term with no roll for war is a peaceful one, and one
# with no roll for promotion changes no rank.

characters:
  bright:
    character: {attributes: {INT: 7, EDU: 7, CHR: 3}}
  tough:
    character: {attributes: {STR: 6, AGL: 6, CON: 6, CHR: 4}}
  sergeant:
    character: {terms: [Enlisted Infantry], dice: {term_1_promotion: 6}}

cases:
  # Joining up

  - name: The army's basic training comes on top of the first package, with its skills at level 0
    section: United States Army
    character: {terms: [Enlisted Artillery]}
    expect:
      Rank: Private
      Skills: Armed Martial Arts 0, Autogun 1, Grenade Launcher 0, Ground Vehicle (Motorcycle) 0,
        Ground Vehicle (Tracked) 1, Ground Vehicle (Wheeled) 1*, Heavy Artillery 2,
        Language (English) 10, Small Arms (Pistol) 1, Small Arms (Rifle) 2*, Swimming 1,
        Tac Missile 0, Thrown Weapon 1, Unarmed Martial Arts 1

  - name: The navy has its own
    section: United States Navy
    character: {terms: [Seaman]}
    expect:
      Rank: Seaman
      Skills: Autogun 2, Electronics 1, Language (English) 10, Mechanic 2, Small Arms (Pistol) 0,
        Small Arms (Rifle) 1*, Small Watercraft 1, Swimming 1, Unarmed Martial Arts 1

  - name: So has the air force, whose airmen train as army aviation does
    section: United States Air Force
    character: {terms: [Airman]}
    expect:
      Rank: Airman
      Skills: Aircraft Mechanic 2, Autogun 0, Electronics 2, Ground Vehicle (Motorcycle) 0,
        Ground Vehicle (Tracked) 0, Ground Vehicle (Wheeled) 1*, Language (English) 10, Mechanic 1,
        Small Arms (Pistol) 0, Small Arms (Rifle) 1*, Swimming 1, Unarmed Martial Arts 1

  - name: Basic training is had once in a life, and so is a package that two careers share
    section: Careers
    character: {terms: [Airman, Farmer, Army Enlisted Aviation]}
    expect: {Tac Missile: null, Swimming: 1, Aircraft Mechanic: 2, Picks: [0, 0, 4]}

  - name: The marines need STR, AGL and CON of 15 together
    section: United States Marine Corps
    character: {attributes: {CON: 4}, terms: [Marine Infantry]}
    expect: {Small Arms (Rifle): 5}
    findings: [career.entry]
    says: ["Term 1: Infantry (enlisted) is not open to you: it needs STR + AGL + CON 15 (you have 14)."]

  - name: The marines have no rangers
    section: United States Marine Corps
    from: tough
    character: {terms: [{career: Enlisted Ranger, service: Marines}]}
    findings: [service.unknown]

  - name: A sniper needs 19
    section: United States Marine Corps
    from: tough
    character: {terms: [Force Recon, Sniper]}
    findings: [career.entry]

  - name: Mountain troops count only STR and AGL
    section: Infantry Arm
    character: {attributes: {CON: 1}, terms: [Enlisted Mountain Infantry]}
    expect: {Climbing: 2}

  - name: Special forces need a foreign language at 2
    section: Special Forces Arm
    from: tough
    character: {background: [Russian], terms: [Enlisted Special Forces]}
    expect: {Parachute: 2}

  - name: A second native language will not do
    section: Special Forces Arm
    from: tough
    character: {terms: [Enlisted Special Forces], dice: {languages: 1}}
    findings: [career.entry]

  - name: Their officers are promoted on 7, with no help from the academy
    section: Special Forces Arm
    from: tough
    character:
      attributes: {EDU: 6, CHR: 3}
      background: [Russian]
      terms: [National Military Academy, Special Forces Officer, Special Forces Officer]
      dice: {term_2_promotion: 6, term_3_promotion: 7}
    expect: {Ranks: [none, 2nd lieutenant, 1st lieutenant]}

  - name: An army nurse needs a degree and Medical 3 in peacetime
    section: Medical Corps
    from: bright
    character: {terms: [Registered Nurse, Army Nurse]}
    findings: [career.entry]

  # OCS

  - name: INT 7 and EDU 7 open OCS, which gives Leadership 1 and takes no time
    section: United States Army
    from: bright
    character: {terms: [Artillery Officer]}
    expect: {Rank: 2nd lieutenant, Leadership: 1, Age: 21, Heavy Artillery: 2}

  - name: One of the two is not enough
    section: United States Army
    character: {attributes: {INT: 7}, terms: [Artillery Officer]}
    findings: [career.commission]
    says: ["Term 1: Artillery (officer) is not open to you: it needs a commission: an academy, ROTC, or OCS with EDU 7 (you have 5)."]

  - name: OCS is only for those who are joining up
    section: United States Army
    from: bright
    character: {terms: [Enlisted Infantry, Infantry Officer]}
    findings: [career.commission]

  - name: By house rule, it is open later
    section: United States Army
    house_rules: {later_ocs: true}
    from: bright
    character: {terms: [Enlisted Infantry, Infantry Officer]}
    expect: {Ranks: [Private, 2nd lieutenant], Leadership: 2, Allowance: "$20,000"}

  - name: An officer cannot take an enlisted career
    section: Rank
    from: bright
    character: {terms: [Infantry Officer, Enlisted Infantry]}
    expect: {Rank: 2nd lieutenant}
    findings: [career.enlisted]

  # Promotion

  - name: A private who is passed over becomes a specialist, and stays one
    section: Careers
    character: {terms: [Infantry, Infantry], dice: {term_1_promotion: 5, term_2_promotion: 1}}
    expect: {Ranks: [Spec 4, Spec 4], Leadership: null}

  - name: One who is promoted becomes a sergeant, with the NCO skills in place of the usual level
    section: Careers
    character: {terms: [{career: Infantry, promotion: Survival}], dice: {term_1_promotion: 6}}
    expect: {Rank: Sergeant, Leadership: 1, Instruction: 1, Persuasion: 1, Survival: null}
    findings: [term.idle]
    says: ["Term 1: you have not earned Survival by promotion. A new NCO gets Leadership, Instruction and Persuasion instead."]

  - name: Later promotions give a grade and one level from the list
    section: Careers
    from: sergeant
    character: {terms: [{career: Infantry, promotion: Survival}], dice: {term_2_promotion: 6}}
    expect: {Rank: Staff sergeant, Leadership: 1, Survival: 1}

  - name: At the top of the ladder, a promotion still gives its level
    section: Careers
    from: sergeant
    character:
      terms: [Infantry, Infantry, Infantry, Infantry, {career: Infantry, promotion: Survival}]
      dice: {term_2_promotion: 6, term_3_promotion: 6, term_4_promotion: 6, term_5_promotion: 6, term_6_promotion: 6}
    expect:
      Ranks: [Sergeant, Staff sergeant, Platoon sergeant, Master sergeant, Sergeant major, Sergeant major]
      Survival: 1

  - name: An NCO may put one pick into an NCO skill
    section: Careers
    from: sergeant
    character: {terms: [{career: Infantry, picks: Persuasion}]}
    expect: {Persuasion: 2}

  - name: But not two
    section: Careers
    from: sergeant
    character: {terms: [{career: Infantry, picks: [Persuasion, Leadership]}]}
    findings: [picks.nco]

  - name: One that is on the career's own list does not use that pick up
    section: Careers
    character:
      terms: [Support, {career: Support, picks: [Instruction 3, Leadership]}]
      dice: {term_1_promotion: 6}
    expect: {Instruction: 4, Leadership: 2}

  - name: The term must have been begun as an NCO
    section: Careers
    character: {terms: [Infantry, {career: Infantry, picks: Leadership}], dice: {term_1_promotion: 1, term_2_promotion: 6}}
    findings: [skill.not_offered]

  - name: It must be spent in uniform
    section: Careers
    from: sergeant
    character: {terms: [Farmer, {career: Farmer, picks: Leadership}]}
    findings: [skill.not_offered]

  # Transfers

  - name: Asking for a transfer takes 2 from that term's promotion roll
    section: Careers
    character: {terms: [{career: Infantry, transfer: true}, Armor], dice: {term_1_promotion: 7}}
    expect: {Rank: Spec 4, Heavy Gun: 2}

  - name: A change of arm must be asked for
    section: Arm of Service
    character: {terms: [Infantry, Armor]}
    findings: [transfer.undeclared]

  - name: So must a change of service, and the grade carries over
    section: Careers
    from: sergeant
    character: {terms: [Seaman]}
    expect: {Rank: Petty officer 2nd class}
    findings: [transfer.undeclared]

  - name: A move within an arm is free, and so is one by way of civilian life
    section: Arm of Service
    character: {terms: [Infantry, Airborne, Farmer, Armor]}
    expect: {Parachute: 2, Heavy Gun: 2}

  - name: The navy has no arms
    section: United States Navy
    character: {terms: [Seaman, SEAL]}
    expect: {Scuba: 1}

  - name: A transfer that is asked for and not made is pointed out
    section: Careers
    character: {terms: [{career: Infantry, transfer: true}, Infantry]}
    findings: [transfer.unused]

  - name: War cancels a transfer
    section: Careers
    character: {terms: [{career: Infantry, transfer: true}, Armor], dice: {term_1_war: 1}}
    findings: [war.elsewhere]

  - name: By house rule, a transfer adds 2
    section: Arm of Service
    house_rules: {transfer: bonus}
    character: {terms: [{career: Infantry, transfer: true}, Armor], dice: {term_1_promotion: 4}}
    expect: {Rank: Sergeant}

  - name: By house rule, it is free and need not be asked for
    section: Arm of Service
    house_rules: {transfer: free}
    character: {terms: [{career: Infantry, transfer: true}, Armor, Seaman], dice: {term_1_promotion: 6}}
    expect: {Ranks: [Sergeant, Sergeant, Petty officer 2nd class]}

  # The reserves

  - name: An active reservist trades a secondary activity for a military level and a promotion roll
    section: Reserves
    from: sergeant
    character:
      terms: [{career: Factory Worker, reserve: active, reserve_skill: Autogun, reserve_promotion: Survival}]
      dice: {term_2_reserve: 6}
    expect: {Autogun: 1, Survival: 1, Rank: Staff sergeant, Secondary activities: [1, 1], Contacts: [Military, Business], Allowance: "$10,000"}

  - name: That leaves most careers with none
    section: Reserves
    from: sergeant
    character: {terms: [{career: Farmer, reserve: active, secondary: Riding}]}
    findings: [secondary.too_many]
    says: ["Term 2: the active reserves leave no time for a secondary activity."]

  - name: A specialist can make sergeant in the reserves
    section: Reserves
    character: {terms: [Infantry, {career: Farmer, reserve: active}], dice: {term_1_promotion: 1, term_2_reserve: 6}}
    expect: {Ranks: [Spec 4, Sergeant], Leadership: 1}

  - name: An inactive reservist keeps the rank and gains nothing, and may be active again
    section: Reserves
    from: sergeant
    character:
      terms: [{career: Farmer, reserve: inactive}, {career: Farmer, reserve: active}]
      dice: {term_2_reserve: 10}
    expect: {Ranks: [Sergeant, Sergeant, Sergeant], Secondary activities: [1, 1, 0], Allowance: "$10,000"}

  - name: A reservist may drill in another career of the same service, without its package
    section: Reserves
    from: sergeant
    character: {terms: [{career: Farmer, reserve: active, reserve_career: Armor, reserve_skill: Heavy Gun}]}
    expect: {Heavy Gun: 1}

  - name: Not in another service's
    section: Reserves
    from: sergeant
    character: {terms: [{career: Farmer, reserve: active, reserve_career: Seaman}]}
    findings: [reserve.career]

  - name: The reserves are for those who have served
    section: Reserves
    character: {terms: [{career: Farmer, reserve: active}]}
    expect: {Rank: Civilian}
    findings: [reserve.closed]

  - name: They are joined on leaving, and not later
    section: Reserves
    from: sergeant
    character: {terms: [Farmer, {career: Farmer, reserve: inactive}]}
    findings: [reserve.closed]

  - name: A prisoner cannot drill
    section: Reserves
    from: sergeant
    character:
      terms: [{career: Criminal, reserve: inactive}, {career: Prison, reserve: active}]
      dice: {term_2_capture: 10}
    findings: [reserve.no_time]

# An attribute that a case leaves out is 5, a term with no roll for war is a peaceful one, and one
# with no roll for promotion changes no rank.

characters:
  farmer:
    character: {terms: [Farmer], dice: {term_1_war: 1}}
  politician:
    character: {attributes: {CHR: 8, EDU: 4}, terms: [Politician], dice: {term_1_war: 1}}
  medical_student:
    character: {terms: [{career: Undergraduate University, picks: [Biology 3, Chemistry 2]}, Medical School]}
  former_ranger:
    character:
      attributes: {STR: 7}
      terms: [Ranger, Infantry, Infantry]
      dice: {term_2_war: 1, initiative: 3}

cases:
  # When it comes

  - name: War breaks out on the term's number or less, and its own term has no roll for war
    section: Welcome to Hell
    character: {terms: [Farmer, Farmer, Infantry], dice: {term_1_war: 2, term_2_war: 2}}
    expect: {War term: Draftee, Terms: 3, Age: 29, Term 3 rolls: [promotion, contacts]}

  - name: It is certain after term 10
    section: Welcome to Hell
    character: {terms: [Farmer, Farmer, Farmer, Farmer, Farmer, Farmer, Farmer, Farmer, Farmer, Farmer, Infantry]}
    expect: {War term: Draftee, Age: 61}

  - name: By house rule, the GM says when it comes
    section: Welcome to Hell
    house_rules: {terms_before_war: 2}
    character: {terms: [Farmer, Farmer, Infantry], dice: {term_1_war: 1, term_2_war: 10}}
    expect: {War term: Draftee, Terms: 3}

  - name: That may be at once
    section: Welcome to Hell
    house_rules: {terms_before_war: 0}
    character: {terms: [Infantry]}
    expect: {War term: Draftee, Age: 21, Allowance: "$5,000"}

  # Regulars and reservists

  - name: A regular gets twice the picks, no secondary activity, one promotion and a roll for another
    section: Welcome to Hell
    character:
      terms: [Infantry, {career: Infantry, promotion: Survival}]
      dice: {term_1_promotion: 1, term_1_war: 1, term_2_promotion: 6, initiative: 1, rads: [2, 3]}
    expect: {War term: Regular, Picks: [0, 10], Secondary activities: [1, 0], Ranks: [Spec 4, Staff sergeant],
             Leadership: 1, Survival: 1, Initiative: 1, Rads: 5}

  - name: From term 6, twice the picks is 2
    section: Welcome to Hell
    character: {terms: [Seaman, Seaman, Seaman, Seaman, Seaman, Seaman], dice: {term_5_war: 5}}
    expect: {Picks: [0, 5, 4, 3, 2, 2]}

  - name: A regular stays in the career last held
    section: Welcome to Hell
    character: {terms: [Infantry, Airborne], dice: {term_1_war: 1}}
    findings: [war.elsewhere]
    says: ["Term 2: Airborne (enlisted) is not open to you: the war has come, and your post is Army, Infantry (enlisted)."]

  - name: A graduate of the academy or ROTC goes straight in as a regular, with the package and no picks
    section: Welcome to Hell
    character:
      terms: [{career: Undergraduate University, rotc: Army}, Artillery Officer]
      dice: {term_1_war: 1, term_2_promotion: 1, initiative: 5}
    expect: {War term: Regular, Heavy Artillery: 2, Picks: [3, 0], Secondary activities: [1, 0], Rank: 1st lieutenant, Initiative: 5}

  - name: Even an inactive reservist is recalled, with twice the picks, one roll, and half a die rounded up
    section: Welcome to Hell
    character:
      terms: [Infantry, {career: Farmer, reserve: inactive}, Infantry]
      dice: {term_1_promotion: 6, term_2_war: 2, term_3_promotion: 5, initiative: 5}
    expect: {War term: Reservist, Picks: [0, 0, 8], Secondary activities: [1, 1, 0], Rank: Sergeant, Initiative: 3, Allowance: "$10,000"}

  - name: A reservist is recalled to the career last drilled in, and gets no package for it
    section: Welcome to Hell
    character:
      terms: [Infantry, {career: Farmer, reserve: active, reserve_career: Armor}, Armor]
      dice: {term_2_war: 2}
    expect: {Picks: [0, 0, 8], Heavy Gun: null}

  # Draftees and the militia

  - name: An American is drafted, with basic training, a package, a secondary activity and one roll
    section: Welcome to Hell
    from: farmer
    character: {terms: [Seaman], dice: {term_2_promotion: 5, initiative: [1, 1, 5]}}
    expect: {War term: Draftee, Small Watercraft: 1, Autogun: 2, Picks: [0, 0], Secondary activities: [1, 1],
             Rank: Petty officer 3rd class, Initiative: 2, Allowance: "$5,000"}

  - name: By house rule, a draftee gets the term's picks too
    section: Welcome to Hell
    house_rules: {draftees_get_picks: true}
    from: farmer
    character: {terms: [Seaman]}
    expect: {Autogun: 2, Picks: [0, 5]}

  - name: A draftee cannot stay at home
    section: Welcome to Hell
    from: farmer
    character: {terms: [Farmer]}
    findings: [war.elsewhere]

  - name: A draftee must pass the entry test
    section: Welcome to Hell
    from: farmer
    character: {terms: [Ranger]}
    findings: [career.entry]

  - name: A draftee may go through OCS
    section: Welcome to Hell
    from: farmer
    character: {attributes: {INT: 7, EDU: 7, CHR: 3}, terms: [Naval Officer]}
    expect: {Rank: Ensign, Leadership: 2, Allowance: "$10,000"}

  - name: A veteran is drafted at the old rank, with no second basic training, and picks that are not doubled
    section: Welcome to Hell
    character: {terms: [Infantry, Farmer, Infantry], dice: {term_1_promotion: 6, term_2_war: 1}}
    expect: {War term: Draftee, Rank: Sergeant, Swimming: 1, Picks: [0, 0, 4]}

  - name: A Canadian is drafted too
    section: Welcome to Hell
    from: farmer
    character: {nationality: French-Canadian, terms: [Infantry]}
    expect: {War term: Draftee, Swimming: 1}

  - name: A European joins the militia, with the package and no basic training
    section: Welcome to Hell
    from: farmer
    character: {nationality: English, terms: [Infantry], dice: {initiative: 6}}
    expect: {War term: Militia, Swimming: null, Small Arms (Rifle): 2, Secondary activities: [1, 1], Initiative: 3}

  - name: The militia has only the army's careers
    section: Welcome to Hell
    from: farmer
    character: {nationality: English, terms: [Seaman]}
    findings: [war.elsewhere]

  # Direct commissions

  - name: A graduate of Medical School becomes a captain, whatever came after, and is treated as a draftee
    section: Medical School
    from: medical_student
    character: {terms: [Farmer, Army Doctor], dice: {term_3_war: 3, initiative: 5}}
    expect: {War term: Direct commission, Rank: Captain, Leadership: 1, Swimming: 1, Medical (Surgery): 6,
             Secondary activities: [1, 1, 1, 1], Initiative: 2, Allowance: "$10,000"}
    confirmed: [Rank]

  - name: The doctor has no choice of career
    section: Medical School
    from: medical_student
    character: {terms: [Infantry], dice: {term_2_war: 1}}
    findings: [war.elsewhere]

  - name: A doctor who is already in uniform stays there
    section: Medical School
    from: medical_student
    character: {attributes: {EDU: 6}, terms: [Medic, Medic], dice: {term_3_war: 1}}
    expect: {War term: Regular, Rank: Sergeant}

  - name: A civil engineer becomes a 1st lieutenant of engineers
    section: Civil Engineer
    character:
      attributes: {INT: 7, EDU: 7, CHR: 3}
      terms: [Undergraduate University, {career: Graduate University, specialty: Construction}, Civil Engineer, Engineer Officer]
      dice: {term_3_war: 1}
    expect: {War term: Direct commission, Rank: 1st lieutenant, Combat Engineer: 2, Leadership: 1}

  - name: A commercial pilot becomes a 2nd lieutenant in army aviation, even without AGL 6
    section: Commercial Pilot
    character:
      terms: [{career: Technical School, picks: Rotary Wing 3}, Commercial Pilot, Aviation Officer]
      dice: {term_2_war: 1}
    expect: {War term: Direct commission, Rank: 2nd lieutenant, Pilot (Rotary Wing): 7}

  - name: A nurse becomes a lieutenant in the army, with no degree, and we guess at the grade
    section: Registered Nurse
    character: {terms: [Marine Infantry, Registered Nurse, Nurse (officer)], dice: {term_2_war: 1}}
    expect: {War term: Direct commission, Rank: 2nd lieutenant, Term 3: "Army, Nurse (officer)"}
    unconfirmed: [Rank]

  - name: A former nurse is only drafted
    section: Registered Nurse
    character: {terms: [Registered Nurse, Farmer, Infantry], dice: {term_2_war: 1}}
    expect: {War term: Draftee, Rank: Private}

  # Those who are not drafted

  - name: A government agent may stay on, for an ordinary term, -1 Initiative and a civilian's rads
    section: Government Agent
    character:
      attributes: {INT: 6, CHR: 6}
      terms: [Undergraduate University, {career: Government Agent, package: Russian}, Government Agent]
      dice: {term_2_war: 1, initiative: 6, rads: 4, rads_times: 9}
    expect: {War term: Civilian, Picks: [5, 0, 4], Secondary activities: [1, 1, 1], Rank: Civilian,
             Initiative: 2, Rads: 36, Allowance: "$5,000"}

  - name: So may a politician, but not move to another civilian career
    section: Politician
    from: politician
    character: {terms: [Farmer]}
    findings: [war.elsewhere]

  - name: One who volunteers is a draftee, even in Europe
    section: Welcome to Hell
    from: politician
    character: {nationality: English, terms: [Seaman], dice: {initiative: 6}}
    expect: {War term: Volunteer, Small Watercraft: 1, Initiative: 3}

  - name: A former politician is drafted
    section: Politician
    character: {attributes: {CHR: 8, EDU: 4}, terms: [Politician, Farmer, Politician], dice: {term_2_war: 1}}
    findings: [war.elsewhere]

  - name: The idle rich have twice the allowance, if they stay civilians
    section: Idle Rich
    character: {attributes: {CHR: 8, EDU: 4}, terms: [Idle Rich, Politician, Politician], dice: {term_2_war: 1}}
    expect: {Allowance: "$10,000"}

  - name: In uniform they do not
    section: Idle Rich
    character: {attributes: {CHR: 8, EDU: 4}, terms: [Idle Rich, Infantry], dice: {term_1_war: 1}}
    expect: {Allowance: "$5,000"}

  # Initiative

  - name: SEALs are among the elite who add 1
    section: Initiative
    character: {terms: [SEAL, SEAL], dice: {term_1_war: 1, initiative: 6}}
    expect: {Initiative: 7}

  - name: An airman takes 1 away
    section: Initiative
    character: {terms: [Airman, Airman], dice: {term_1_war: 1, initiative: 4}}
    expect: {Initiative: 3}

  - name: Initiative is at least 1
    section: Initiative
    from: farmer
    character: {terms: [Support], dice: {initiative: 3, rads: [6, 5]}}
    expect: {Initiative: 1, Rads: 11}

  - name: That minimum is applied last
    section: Initiative
    character: {terms: [Police, Police, Support], dice: {term_2_war: 1, initiative: 2}}
    expect: {Initiative: 1}

  - name: Two terms as a criminal add 1, and so do two in the police
    section: Criminal
    character: {terms: [Police, Criminal, Police, Criminal, Infantry], dice: {term_4_war: 1, initiative: 2}}
    expect: {Initiative: 3}

  - name: One term of each adds nothing
    section: Criminal
    character: {terms: [Police, Criminal, Infantry], dice: {term_2_war: 1, initiative: 2}}
    expect: {Initiative: 1}

  - name: Only the war term's military career counts
    section: Initiative
    from: former_ranger
    character: {}
    expect: {Initiative: 3}

  - name: By house rule, any that was ever held counts
    section: Initiative
    house_rules: {initiative_from: any career}
    from: former_ranger
    character: {}
    expect: {Initiative: 4}

  - name: That includes one held in the reserves
    section: Initiative
    house_rules: {initiative_from: any career}
    character:
      terms: [Infantry, {career: Farmer, reserve: active, reserve_career: Airborne}, Infantry, Infantry]
      dice: {term_3_war: 1, initiative: 3}
    expect: {Initiative: 4}

# An attribute that a case leaves out is 5, a term with no roll for war is a peaceful one, and one
# with no roll for promotion changes no rank.

characters:
  flyer:
    character: {attributes: {AGL: 8, INT: 7, EDU: 7, STR: 4, CON: 4, CHR: 2}}
  tough:
    character: {attributes: {STR: 6, AGL: 6, CON: 6, CHR: 4}}

cases:
  # Basic training, seen beside a package that adds only Combat Engineer, Construction and Excavation

  - name: Soviet basic training has no driving, missiles or armed martial arts
    section: Soviet Union
    character: {nationality: Russian, terms: [Enlisted Engineer]}
    expect:
      Rank: Private (Armeyets)
      Skills: Autogun 0, Combat Engineer 2, Construction 1, Excavation 1, Grenade Launcher 0,
        Language (Russian) 10, Small Arms (Pistol) 1, Small Arms (Rifle) 2*, Swimming 1,
        Thrown Weapon 1, Unarmed Martial Arts 1

  - name: German basic training adds driving
    section: Germany
    character: {nationality: German, terms: [Enlisted Engineer]}
    expect: {Rank: Private (Soldat), Ground Vehicle (Wheeled): 1, Unarmed Martial Arts: 1, Tac Missile: null}

  - name: British basic training has Unarmed Martial Arts 2
    section: The United Kingdom
    character: {nationality: Welsh, terms: [Enlisted Engineer]}
    expect: {Rank: Private, Ground Vehicle (Wheeled): 1, Unarmed Martial Arts: 2, Tac Missile: null}

  - name: Turkish basic training has Survival, and no Swimming
    section: Turkey
    character: {nationality: Turkish, terms: [Enlisted Engineer]}
    expect: {Survival: 1, Unarmed Martial Arts: 2, Swimming: null, Grenade Launcher: null}

  - name: Norwegians have the American training, and learn to ski
    section: Norway
    character: {nationality: Norwegian, terms: [Enlisted Engineer]}
    expect: {Snow Skiing: 1, Tac Missile: 0}

  - name: Finns have the Soviet training and learn to ski, and their rangers get 2 levels more
    section: Finland
    from: tough
    character: {nationality: Finnish, terms: [Ranger]}
    expect: {Snow Skiing: 3, Tac Missile: null, Term 1 unit: Sissi}

  - name: A nation's own basic training is for its army alone
    section: Soviet Union
    character: {nationality: Russian, terms: [Seaman]}
    expect: {Small Watercraft: 1, Thrown Weapon: null}

  # Careers

  - name: A career that a nation lacks is closed
    section: Hungary
    from: tough
    character: {nationality: Hungarian, terms: [Ranger]}
    findings: [career.barred]

  - name: A unit's own name leads to its career
    section: The United Kingdom
    character: {nationality: English, terms: [Special Air Service]}
    findings: [career.unknown]
    says: ["Term 1: there is no career called “Special Air Service”. Did you mean Special Forces (enlisted) or Special Forces (officer)?"]

  - name: Many armies teach Heavy Gun in the infantry arm
    section: Poland
    character: {nationality: Polish, terms: [Airborne, {career: Airborne, picks: Heavy Gun 2}]}
    expect: {Heavy Gun: 2}

  - name: The Americans do not
    section: Infantry Arm
    character: {terms: [Airborne, {career: Airborne, picks: Heavy Gun 2}]}
    findings: [skill.not_offered]

  - name: Greek infantry may learn Climbing
    section: Greece
    character: {nationality: Greek, terms: [Infantry, {career: Infantry, picks: Climbing}]}
    expect: {Climbing: 1}

  - name: Royal Marines may learn Climbing and Snow Skiing
    section: The United Kingdom
    character: {nationality: English, terms: [Marine Infantry, {career: Infantry, picks: [Climbing, Snow Skiing]}]}
    expect: {Climbing: 1, Snow Skiing: 1, Term 2 unit: Royal Marine Commandos}

  - name: Soviet naval infantry may learn Hovercraft
    section: Soviet Union
    character: {nationality: Russian, terms: [Marine Infantry, {career: Infantry, picks: Hovercraft}]}
    expect: {Hovercraft: 1, Small Arms (Rifle): 5}

  - name: Polish marines are part of the army, and train as it does
    section: Poland
    character: {nationality: Polish, terms: [Marine Infantry]}
    expect: {Small Arms (Rifle): 4, Tac Missile: null}

  - name: An American naval aviator gets Pilot 6
    section: United States Navy
    from: flyer
    character: {terms: [Naval Aviator]}
    expect: {Pilot (Fixed Wing): 6, Pilot (Rotary Wing): 3}

  - name: A Canadian one gets Pilot 5
    section: Canada
    from: flyer
    character: {nationality: Canadian, terms: [Naval Aviator]}
    expect: {Pilot (Fixed Wing): 5}

  - name: So does a German air force pilot
    section: Germany
    from: flyer
    character: {nationality: German, terms: [Air Force Pilot]}
    expect: {Pilot (Fixed Wing): 5}

  - name: An Italian naval aviator uses the air force's entry, and gets its package only once
    section: Italy
    from: flyer
    character:
      nationality: Italian
      attributes: {AGL: 6}
      terms: [{career: Naval Aviator, transfer: true}, Air Force Pilot]
    expect: {Pilot (Fixed Wing): 4, Navigation: 2, Survival: null, Picks: [0, 5]}

  - name: Anyone may join the Foreign Legion, whose paratroopers are rangers
    section: France
    from: tough
    character: {nationality: Hungarian, terms: [{career: Ranger, service: Foreign Legion}]}
    expect: {Rank: Private (Soldat), Tac Missile: 0, Stealth: 2, Term 1 unit: Foreign Legion Paratroopers}

  # Ranks

  - name: A nation's own title follows the American one
    section: Equivalent Ground Forces Ranks
    character: {nationality: English, terms: [Infantry, Infantry], dice: {term_1_promotion: 1, term_2_promotion: 6}}
    expect: {Ranks: [Spec 4 (Lance corporal), Sergeant (Corporal)]}

  - name: Those titles are for ground forces, so a sailor has the American one alone
    section: Equivalent Ground Forces Ranks
    character: {nationality: English, terms: [Seaman]}
    expect: {Rank: Seaman}

  - name: So has a soldier of an army that the chart leaves out
    section: Equivalent Ground Forces Ranks
    character: {nationality: Danish, terms: [Infantry], dice: {term_1_promotion: 1}}
    expect: {Rank: Spec 4}

  - name: A marine who is passed over is a lance corporal
    section: Careers
    character: {terms: [Marine Infantry], dice: {term_1_promotion: 1}}
    expect: {Rank: Lance corporal}

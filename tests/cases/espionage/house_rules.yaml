# Bans, custom entries and corrections.
cases:
  - name: A banned skill is an error, and still costs its points
    section: House rules
    house_rules: {banned: {skills: [Luck]}}
    character: {skills: [Luck]}
    expect: {Cost of Luck: 5}
    findings: [skill.banned]

  - name: A banned disadvantage and a banned gun are errors, under any of their names
    section: House rules
    house_rules: {banned: {disadvantages: [unlucky], gear: [Makarov]}}
    character: {disadvantages: [Unluck], gear: [Makarov PM]}
    findings: [disadvantage.banned, gear.banned]

  - name: A ban on Basic takes its divisions with it
    section: House rules
    house_rules: {banned: {packages: [Basic]}}
    character: {packages: [Basic, Espionage], characteristics: {INT: 13, DEX: 11}}
    findings: [package.banned, package.banned]

  - name: A package that requires a banned skill cannot be taken
    section: House rules
    house_rules: {banned: {skills: [Science]}}
    character: {packages: [Basic]}
    findings: [package.banned]

  - name: A custom skill is priced and rolled like the book's, under its old name too
    section: Skills
    house_rules:
      custom: {skills: [{name: Tradecraft, aliases: [Fieldcraft], characteristic: INT, cost: 4}]}
    character:
      characteristics: {INT: 15}
      skills: [{name: Fieldcraft, levels: 1}, "Skill Level: all INT skills"]
    expect: {Tradecraft: 13-, Cost of Tradecraft: 6, Levels that help Tradecraft: 1}

  - name: A custom skill may be bought in levels, or just once
    section: Skills
    house_rules:
      custom:
        skills:
          - {name: Nerve, kind: levels, per_level: 3, most: 2}
          - {name: Total Recall, kind: talent, cost: 5}
    character: {skills: [{name: Nerve, levels: 3}, Total Recall]}
    expect: {Cost of Nerve: 9, Cost of Total Recall: 5}
    findings: [skill.levels]

  - name: A custom disadvantage adds its options to its points, and a second earns half
    section: Character Disadvantages
    house_rules:
      custom:
        disadvantages:
          - name: Debt
            subject: who you owe
            points: 2
            questions: [{label: How much, options: [{name: modest, points: 2}, {name: ruinous, points: 6}]}]
    character:
      disadvantages: ["Debt: Tailor", {name: Debt, subject: Casino, options: [ruinous]}]
    expect: {"Debt: Casino": 8, "Debt: Tailor": 2}

  - name: A custom gun belongs to its kind's groups, and takes special shells
    section: Special Shells
    house_rules: {custom: {guns: [{name: Welrod, ocv: 1, damage: 1D6+1}]}}
    character:
      skills: ["Weapon Familiarity: all pistols", "Weapon Level: all pistols"]
      gear: [{name: Welrod, options: [pancake]}]
    expect: {Welrod damage: 4D6 N}

  - name: Another agency pays its own credits, and its own watcher counts once
    section: Package Deals
    house_rules: &circus
      custom:
        packages:
          - name: Circus
            requires: [{skill: Language, subject: English, levels: 4}, Shadowing]
            minimums: {int: 10}
            minimums_credit: 2
            monitored: [{by: MI5}]
            orders: 3
            bonus: 2
          - {name: Lamplighters, needs: Circus, picks: [3], pick_list: [Bugging], monitored: [{by: MI5, roll: 11-}], bonus: 1}
    character: {packages: [Circus, Lamplighters], skills: [Shadowing, Bugging]}
    expect: {Characteristic Minimums: 2, Subject to Orders: 3, Package Bonuses: 3, "Monitored: MI5": 8, Disadvantages: 16}

  - name: Another agency's recruit needs a division, and its language unless it is native
    section: Package Deals
    house_rules: *circus
    character: {native_language: French, packages: [Circus], skills: [Shadowing]}
    findings: [package.no_division, package.requirement]

  - name: Serving two agencies needs permission, and only the stricter orders pay
    section: Package Deals
    from: rick-striker
    house_rules: {custom: {packages: [{name: Mossad, orders: 6}]}}
    character: {packages: [Mossad]}
    expect: {Subject to Orders: 6}
    findings: [package.agencies, package.extra]

  - name: A corrected value is used, and is no longer a guess
    section: Martial Arts
    house_rules: {corrections: {karate.divisor: 3, monitored.small_group.points: 1}}
    character:
      characteristics: {STR: 15}
      skills: ["Martial Arts: Karate"]
      disadvantages: [{name: Monitored, subject: Police, options: [small group]}]
    expect: {"Cost of Martial Arts: Karate": 5, "Monitored: Police": 1}
    confirmed: ["Cost of Martial Arts: Karate", "Monitored: Police"]

  - name: Correcting one of Age's maxima leaves the others as guesses
    section: Age
    house_rules: {corrections: {age.40.str: 12}}
    character: {characteristics: {STR: 14, CON: 16}, disadvantages: [Age]}
    expect: {Cost of STR 14: 6}
    confirmed: [Cost of STR 14]
    unconfirmed: [Cost of CON 16]

cases:
  - name: Full Martial Arts costs the agent's STR, even above 20
    section: Martial Arts
    character: {characteristics: {STR: 23}, skills: [Martial Arts]}
    expect: {Cost of Martial Arts: 23, Martial Kick damage: 9D6, Martial Dodge DCV: 8}

  - name: Each lesser art is rounded by itself, with a half in the agent's favor
    section: Martial Arts
    character:
      characteristics: {STR: 17}
      skills: ["Martial Arts: Aikido", "Martial Arts: Boxing", "Martial Arts: Commando Training", "Martial Arts: Savate"]
    expect:
      {"Cost of Martial Arts: Aikido": 8, "Cost of Martial Arts: Boxing": 6,
       "Cost of Martial Arts: Commando Training": 6, "Cost of Martial Arts: Savate": 6}
    confirmed: [Skills]

  - name: Karate's price is a guess
    section: Martial Arts
    character: {skills: ["Martial Arts: Karate"]}
    expect: {"Cost of Martial Arts: Karate": 5, Martial Block OCV: 5, Martial Throw OCV: null}
    unconfirmed: ["Cost of Martial Arts: Karate", Skills, Points spent]

  - name: The first damage multiple costs half STR, later ones STR, and all serve every art
    section: Martial Arts
    character:
      characteristics: {STR: 15}
      skills: [{name: Martial Arts, subject: Boxing, levels: 1}, {name: Martial Arts, subject: Judo, levels: 1}]
    expect:
      {"Cost of Martial Arts: Boxing": 12, "Cost of Martial Arts: Judo": 20,
       Martial Punch damage: 7½D6, Martial Throw damage: 6D6, Punch damage: 3D6, Killing Blow damage: 1D6}

  - name: Full Martial Arts leaves a lesser art nothing to add
    section: Martial Arts
    character: {skills: [Martial Arts, "Martial Arts: Judo"]}
    expect: {Skills: 13}
    findings: [skill.redundant]

  - name: Familiarity costs 3 for firearms and 2 for knives, and the other prices are guesses
    section: Weapons Familiarity
    character: {skills: ["Weapon Familiarity: all knives", "Weapon Familiarity: all rifles", "Weapon Familiarity: UZI", "Weapon Familiarity: all grenades"]}
    expect:
      {"Cost of Weapon Familiarity: all knives": 2, "Cost of Weapon Familiarity: all rifles": 2,
       "Cost of Weapon Familiarity: UZI": 1, "Cost of Weapon Familiarity: all grenades": 2}
    unconfirmed: ["Cost of Weapon Familiarity: all rifles", "Cost of Weapon Familiarity: UZI", "Cost of Weapon Familiarity: all grenades"]
    confirmed: ["Cost of Weapon Familiarity: all knives"]

  - name: Everyone can use a club
    section: Melee Weapons
    character: {skills: ["Weapon Familiarity: all clubs"]}
    expect: {Skills: 0}
    findings: [skill.redundant]

  - name: Weapon Levels cost 3, 5 or 8 by their breadth, and add up
    section: Weapon Skill Levels
    character:
      characteristics: {STR: 12}
      skills: ["Weapon Familiarity: all firearms", "Weapon Level: Walther PPK S", "Weapon Level: all pistols", "Weapon Level: all guns"]
      gear: [Walther PPK S, Colt Python, UZI]
    expect:
      {"Cost of Weapon Level: Walther PPK S": 3, "Cost of Weapon Level: all pistols": 5, "Cost of Weapon Level: all guns": 8,
       Walther PPK S OCV: 7, Colt Python OCV: 5, UZI OCV: 6}

  - name: A level with a weapon needs the familiarity, and does nothing without it
    section: Weapon Skill Levels
    character: {skills: ["Weapon Level: all pistols"], gear: [Beretta Mod 92]}
    expect: {Beretta Mod 92 OCV: 0}
    findings: [skill.unfamiliar_weapon]

  - name: Levels with maneuvers need no familiarity, and stand beside the OCV
    section: Weapon Skill Levels
    character: {skills: ["Martial Arts: Aikido", "Weapon Level: Aikido", "Weapon Level: Punch", "Weapon Level: hand-to-hand combat"]}
    expect:
      {"Cost of Weapon Level: Aikido": 5, "Cost of Weapon Level: Punch": 3, "Cost of Weapon Level: hand-to-hand combat": 5,
       Punch OCV: 3, Levels with Punch: 2, Levels with Martial Throw: 2, Levels with Disarm: 1}

  - name: A level with all combat costs 10, and helps even with an unfamiliar gun
    section: Weapon Skill Levels
    character: {skills: ["Weapon Level: all combat"], gear: [Beretta Mod 92]}
    expect: {Skills: 10, Beretta Mod 92 OCV: 1, Levels with Punch: 1}

  - name: A table may forbid levels with all combat
    section: Weapon Skill Levels
    house_rules: {all_combat_levels: false}
    character: {skills: ["Weapon Level: all combat"]}
    findings: [skill.all_combat]

  - name: A weapon that the book lacks is priced as one weapon, but a group cannot be made up
    section: Weapons Familiarity
    character: {skills: ["Weapon Familiarity: Boomerang", "Weapon Level: all artillery"]}
    expect: {"Cost of Weapon Familiarity: Boomerang": 1}
    findings: [skill.unlisted_weapon, skill.unknown_subject]

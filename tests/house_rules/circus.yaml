# A British service in place of the CIA, with every kind of custom entry.
format: 1
system: espionage
house_rules:
  base_points: 60
  banned:
    packages: [Basic]
    skills: [Luck]
    disadvantages: [Unluck]
    gear: [Walther PPK S]
  custom:
    packages:
      - name: Circus Training
        about: Six months in a country house.
        requires:
          - {skill: Weapon Familiarity, subject: all pistols}
          - {skill: Language, levels: 2}
          - {skill: Knowledge, subject: RIVAL}
          - Tradecraft
        minimums: {int: 13}
        minimums_credit: 2
        monitored: [{by: MI5}]
        orders: 3
        bonus: 2
      - name: Lamplighters
        needs: Circus Training
        requires: [Shadowing, {skill: Transport}, {skill: Weapon Level}]
        picks: [5, 1]
        pick_list: [Bugging, Falconry, Lockpicking, Nerve]
        monitored: [{by: MI5, roll: 11-}]
        bonus: 1
    skills:
      - {name: Tradecraft, aliases: [Fieldcraft], characteristic: INT, cost: 4}
      - {name: Falconry}
      - {name: Nerve, kind: levels, per_level: 3, most: 3}
      - {name: Total Recall, kind: talent, cost: 5}
    disadvantages:
      - name: Debt
        subject: who you owe
        points: 2
        questions:
          - label: How much
            options: [{name: modest, points: 1}, {name: ruinous, points: 6}]
      - {name: Blown Cover, points: 5, once: true}
    guns:
      - {name: Welrod, caliber: 9 mm, ocv: 1, range: 2, damage: 1D6+1, shots: "6", size: 5}
    shotguns:
      - {name: Purdey, ocv: 1, size: 13}
    melee_weapons:
      - {name: Sword Cane, rating: 3, ocv: 1, size: 9}
    missiles:
      - {name: Blowpipe, damage: 1/2d6}
    grenades:
      - {name: Flash Bomb, damage: 3D6, normal: true}
    armor:
      - {name: Lined Waistcoat, defense: 4, covers_from: 10, covers_to: 13, size: 3}
    equipment:
      - {name: One-Time Pad, agency: -1, size: -1, improves: Cryptography}
  corrections:
    makarov.ocv: 2
    karate.divisor: 3

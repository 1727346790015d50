# One of everything, as a GM would type it.
format: 1
system: twilight2000
house_rules:
  attribute_points: 34
  banned:
    nationalities: [Albanian, hungarian]
    services: [USMC]
    careers: [Prison, Idle Rich, Aviation (officer)]
    equipment: [M60, Kevlar Vest, 4.7mm]
  custom:
    civilian_careers:
      - name: Firefighter
        about: Run in when everyone else runs out.
        minimums: {STR: 4}
        clean_record: true
        package: [Climbing 2, Trauma Aid 2, Wheeled]
        picks: [Climbing, Excavation, Medical, Leadership, Language (Polish)]
        promotion: 8
        promotion_bonus: {CON: 6}
        contact_kinds: [Government, specialist (mechanic)]
        foreign_on: 10
        secondary_activities: 2
        streetwise: true
    military_careers:
      - name: Pathfinder
        services: Army
        arm: infantry
        nations: [US, British]
        minimums: {STR + AGL + CON: 14, AGL + INT: 9}
        needs_skills: [Swimming 1]
        package: {Parachute: 2, Navigation: 3, Small Arms: 1}
        picks: [Navigation, Observation, Stealth]
        contacts: 2
        initiative: 2
    schools:
      - name: Seminary
        gives: degree
        package: [Persuasion 2]
        levels: 3
        picks: [Instruction, Language, Leadership]
    ranged_weapons:
      - name: Grendel Carbine
        price: $1,200
        weight: 3.1
        east: scarce
        ammunition: 6.5mm Grendel
        capacity: 24
        issued_by: US
        rof: 3
        dam: 3
        pen: 1-Nil
        blk: 4
        ss: 3
        brst: 5
        rng: 60
    melee_weapons:
      - {name: Entrenching Spade, price: 15, weight: 1.25, hit_modifier: -1, strength: half}
    ammunition:
      - {name: 6.5mm Grendel, price: 300, weight: 12, rounds: 600}
      - {name: Molotov Cocktail, category: hand grenades, price: 5, weight: 0.75, dam: "B:4"}
    gear:
      - {name: Plate Carrier, category: Body Armor, price: 900, weight: 8, armor: 2, covers: chest}
    vehicles:
      - name: Ursus Tractor
        price: 4000
        weight: 2500
        load: 300
        travel_move: 40/30
        combat_move: 10/8
        fuels: [diesel, alcohol]
        fuel_capacity: 70
        fuel_consumption: 25
  corrections:
    german.second: English 4, French 1
    prison.levels: 2
    registered_nurse.grade: 1st lieutenant
    pk.weight: 8.4

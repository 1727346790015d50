# Shopping lists by role. They are our suggestions: the book has none. A weapon brings its own
# ammunition along, and what a character already has is not ticked. Things are carried in this order
# until the load is full, so what is needed at hand comes early.

rifleman:
  name: Rifleman
  about: More ammunition, armor and a rocket.
  skills: [Small Arms (Rifle)]
  arms: [infantry]
  items:
    - &first_aid {any_of: [personal_medical_kit], count: 2}
    - &radio {any_of: [hand_radio]}
    - &knife {any_of: [knife]}
    - &vest {any_of: [kevlar_vest, flak_jacket]}
    - {any_of: [ir_goggles]}
    - {own: magazines}
    - {own: case, stowed: true}
    - {any_of: [frag_grenade], count: 4}
    - {any_of: [m72_law], eastern: rpg_18, stowed: true}
    - {any_of: [small_arms_tools], stowed: true, optional: true}

machinegunner:
  name: Machinegunner
  about: A belt-fed gun and plenty to feed it.
  skills: [Autogun]
  items:
    - {any_of: [m60], eastern: pk}
    - &pistol {any_of: [m9], eastern: makarov, optional: true}
    - *first_aid
    - *radio
    - *vest
    - {any_of: [small_arms_tools], stowed: true}

grenadier:
  name: Grenadier
  about: Launchers against troops and armor.
  skills: [Grenade Launcher, Tac Missile]
  arms: [artillery]
  items:
    - {any_of: [m203], eastern: bg_15}
    - {any_of: [grenade_40mm_hedp], count: 6}
    - *first_aid
    - *vest
    - {any_of: [carl_gustav], eastern: rpg_16, stowed: true}
    - {any_of: [antitank_grenade], count: 2, stowed: true}
    - {any_of: [m72_law], eastern: rpg_18, count: 2, stowed: true, optional: true}

scout:
  name: Scout
  about: See first, and shoot from far away.
  skills: [Observation, Stealth, Tracking]
  arms: [special_forces, intelligence]
  items:
    - &binoculars {any_of: [binoculars]}
    - *radio
    - *knife
    - {any_of: [ir_goggles]}
    - *first_aid
    - {any_of: [m21], eastern: svd}
    - {any_of: [lockpick_tools]}
    - {any_of: [image_intensifier]}
    - {any_of: [telescopic_rifle_sight], optional: true}
    - {any_of: [crossbow], stowed: true, optional: true}

medic:
  name: Medic
  about: Keep the others alive.
  skills: [Medical (Trauma Aid), Medical (Surgery), Medical (Diagnosis)]
  arms: [medical]
  items:
    - {any_of: [doctors_medical_kit]}
    - {any_of: [personal_medical_kit], count: 8}
    - {any_of: [plasma], count: 6, stowed: true}
    - {any_of: [flashlight]}
    - {any_of: [geiger_counter]}
    - *radio
    - *vest
    - {any_of: [surgical_instruments], stowed: true}
    - {any_of: [oral_antibiotic]}
    - {any_of: [small_refrigerator], stowed: true, optional: true}

mechanic:
  name: Mechanic
  about: Tools, and a still to brew fuel.
  skills: [Mechanic, Machinist, Ground Vehicle (Tracked)]
  arms: [armor, aviation, support]
  items:
    - {any_of: [basic_tool_kit], stowed: true}
    - {any_of: [wheeled_vehicle_tools], stowed: true}
    - {any_of: [electrical_repair_tools], stowed: true}
    - {any_of: [flashlight]}
    - {any_of: [jerrycan], count: 4, stowed: true}
    - {any_of: [ethanol], count: 80, stowed: true}
    - {any_of: [tracked_vehicle_tools], stowed: true, optional: true}
    - {any_of: [small_still], stowed: true, optional: true}
    - {any_of: [cargo_trailer], optional: true}

engineer:
  name: Engineer
  about: Build it, mine it or blow it up.
  skills: [Combat Engineer, Construction]
  arms: [engineer]
  items:
    - {any_of: [demolitions_kit], stowed: true}
    - {any_of: [plastic_explosive, dynamite], count: 10, stowed: true}
    - {any_of: [directional_mine, antipersonnel_mine], count: 2, stowed: true}
    - {any_of: [basic_tool_kit], stowed: true}
    - {any_of: [excavating_tools], stowed: true}
    - *vest
    - *first_aid
    - {any_of: [antitank_mine], count: 2, stowed: true, optional: true}
    - {any_of: [construction_tools], stowed: true, optional: true}

leader:
  name: Leader
  about: Radios, optics and early warning.
  skills: [Leadership, Forward Observer]
  items:
    - *binoculars
    - {any_of: [hand_radio], count: 2}
    - *first_aid
    - {any_of: [manpack_radio]}
    - *vest
    - {any_of: [geiger_counter]}
    - {any_of: [chemical_sniffer], stowed: true}
    - {any_of: [smoke_grenade], count: 2}
    - {any_of: [image_intensifier]}
    - *pistol

survival:
  name: Survival
  about: Food, warmth and shelter, for anyone.
  items:
    - {any_of: [mre], count: 21, stowed: true}
    - {any_of: [sleeping_bag], stowed: true}
    - {any_of: [parka], stowed: true}
    - {any_of: [thermal_fatigues], stowed: true}
    - {any_of: [flashlight]}
    - *knife
    - {any_of: [hatchet], stowed: true}
    - {any_of: [jerrycan], stowed: true}
    - {any_of: [four_man_tent], stowed: true}
    - {any_of: [chemical_defense_suit], stowed: true}
    - {any_of: [bicycle], optional: true}

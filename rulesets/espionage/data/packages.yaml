# Package Deals. A package is requirements plus credits; it is never charged for as a whole.
#
# A requirement with `ask` leaves its subject to the player. `cost` is its usual price and
# `total` the package's, kept as checksums. `picks` are the points that must be in each of the
# skills chosen from `pick_list`. RIVAL stands for the KGB, or whoever the player names instead.

basic:
  name: Basic
  aliases: [CIA Basic, Basic Package, Basic Agent, CIA Basic Agent, CIA Basic Training]
  title: CIA Basic Training
  about: What the CIA teaches every recruit. Take it, and then one division.
  requires:
    firearms: {skill: weapon_familiarity, subject: all firearms, cost: 3}
    language: {skill: language, levels: 3, ask: Foreign language, cost: 3}
    degree: {skill: science, ask: College degree, cost: 2}
    agency: {skill: knowledge, subject: CIA, levels: 1, cost: 3}
    politics: {skill: knowledge, subject: World Politics, cost: 2}
    bureaucratics: {skill: bureaucratics, familiarity: true, cost: 1}
  minimums: {str: 10, int: 10, ego: 10, com: 8}
  minimums_credit: 1
  monitored: [{by: CIA, roll: 8-}]
  orders: 4
  bonus: 2
  total: 2

area_assignment:
  name: Area Assignment
  aliases: [Area, Area Assignment Package, Area Division]
  about: You have served at a station abroad, and know the place like a local.
  needs: basic
  requires:
    language: {skill: language, levels: 4, ask: Foreign language, cost: 1}
    politics: {skill: knowledge, subject: World Politics, levels: 1, cost: 1}
    city: {skill: city_knowledge, ask: City of your posting, cost: 2, unconfirmed: [levels]}
    culture: {skill: culture_knowledge, ask: Its culture, cost: 2, unconfirmed: [levels]}
    area: {skill: area_knowledge, ask: Its country or region, cost: 2, unconfirmed: [levels]}
  monitored: [{by: RIVAL, roll: 8-, unconfirmed: [roll]}]
  bonus: 2
  total: 3

technical_services:
  name: Technical Services
  aliases: [Technical Services Package, Technical]
  about: The workshop. You build the gadgets, and keep them working in the field.
  needs: basic
  requires:
    degree: {skill: science, levels: 1, ask: College degree, cost: 1}
    inventor: {skill: inventor, familiarity: true, cost: 1}
  picks: [5, 1]
  pick_list: [bugging, computer_programming, demolitions, electronics, gunsmith, lockpicking, mechanic, security_systems]
  monitored: [{by: CIA, roll: 11-}]
  bonus: 1
  total: 4

espionage:
  name: Espionage
  aliases: [Espionage Package, Foreign Intelligence]
  about: The classic spy. You run sources and bring secrets home.
  needs: basic
  requires:
    pistol: {skill: weapon_level, levels: 1, ask: Favorite pistol, one_of: all pistols, cost: 3}
    electronics: {skill: electronics, familiarity: true, cost: 1}
  picks: [5, 1]
  pick_list: [bribery, bugging, bureaucratics, conversation, cryptography, interrogation, language, linguist, persuasion, shadowing, streetwise]
  minimums: {int: 13, dex: 11}
  minimums_credit: 1
  monitored: [{by: CIA, roll: 11-}]
  bonus: 1
  total: 5

counterespionage:
  name: Counterespionage
  aliases: [Counterespionage Package, Counterintelligence]
  about: The mole hunter. You find the other side's spies, and turn or stop them.
  needs: basic
  requires:
    pistol: {skill: weapon_level, levels: 1, ask: Favorite pistol, one_of: all pistols, cost: 3}
    rival: {skill: knowledge, subject: RIVAL, cost: 2}
  picks: [5, 3]
  pick_list: [conversation, disguise, linguist, perception, persuasion, resistance, shadowing, tracking, weapon_level]
  pick_weapons: [all pistols]
  minimums: {int: 13, dex: 11, pre: 13}
  minimums_credit: 2
  monitored: [{by: CIA, roll: 14-}]
  bonus: 1
  total: 5

covert_action:
  name: Covert Action
  aliases: [Covert Action Package, Covert]
  about: Raids and rescues. The hardest division to get into, and the most watched.
  needs: basic
  requires:
    knives: {skill: weapon_familiarity, subject: all knives, cost: 2}
    pistols: {skill: weapon_level, subject: all pistols, levels: 1, cost: 5, unconfirmed: [subject]}
    unarmed: {skill: martial_arts, ask: Martial art, suggest: Commando Training, cost: 4, unconfirmed: [suggest]}
    stealth: {skill: stealth, cost: 5}
  # Only the sum of the three picks is certain, so any three that reach it will do.
  picks: [5, 3, 1]
  picks_pooled: true
  unconfirmed: [picks]
  pick_list: [breakfall, climbing, combat_vehicle_operation, demolitions, lockpicking, paramedic, perception, resistance, shadowing, streetwise, survival, weapon_level]
  pick_weapons: [all pistols, all knives, Martial Punch]
  minimums: {str: 13, dex: 14, int: 13, ego: 13, pre: 13}
  minimums_credit: 5
  monitored: [{by: CIA, roll: 14-}, {by: RIVAL, roll: 11-}]
  bonus: 2
  total: 9

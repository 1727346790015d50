# What the skills that take a subject can be bought with.

# Knowledge Skills: Languages. Any other language may be typed in. A hard one costs 1 more.
fluency: [basic, fluent, complete, idiomatic]
languages:
  arabic: {name: Arabic, about: "Spoken from Morocco to the Persian Gulf."}
  cantonese: {name: Cantonese, aliases: [Cantonese Chinese], hard: true, about: "Spoken in Hong Kong and Canton. Hard: it costs 1 more."}
  czech: {name: Czech, about: "Spoken in Prague, and understood all over Czechoslovakia."}
  english: {name: English, about: "Known to almost every agent, on either side."}
  farsi: {name: Farsi, about: "The language of Iran."}
  french: {name: French, about: "Spoken in France, its neighbors and much of Africa."}
  german: {name: German, about: "Spoken in both Germanies, Austria and Switzerland."}
  greek: {name: Greek, about: "Spoken in Greece and Cyprus."}
  hebrew: {name: Hebrew, about: "The language of Israel."}
  hungarian: {name: Hungarian, about: "Spoken in Hungary and just over its borders."}
  italian: {name: Italian, about: "Spoken in Italy and southern Switzerland."}
  japanese: {name: Japanese, hard: true, about: "The language of Japan. Hard: it costs 1 more."}
  korean: {name: Korean, hard: true, about: "Spoken in both Koreas. Hard: it costs 1 more."}
  mandarin: {name: Mandarin, aliases: [Chinese, Mandarin Chinese], hard: true, about: "Spoken in China and Taiwan. Hard: it costs 1 more."}
  polish: {name: Polish, about: "The language of Poland."}
  portuguese: {name: Portuguese, about: "Spoken in Portugal, Brazil and Angola."}
  russian: {name: Russian, about: "The language of the Soviet Union, taught across the Eastern Bloc."}
  spanish: {name: Spanish, about: "Spoken in Spain and most of Latin America."}
  turkish: {name: Turkish, about: "Spoken in Turkey and northern Cyprus."}
  vietnamese: {name: Vietnamese, hard: true, about: "The language of Vietnam. Hard: it costs 1 more."}

# Other Skills: Perception.
senses:
  all: {name: "", aliases: [all senses, all], cost: 3, about: "+1 to every Perception Roll."}
  sight: {name: sight, cost: 2, about: "+1 to spot things by eye."}
  hearing: {name: hearing, cost: 2, about: "+1 to notice things by ear."}

# Knowledge Skills: Skill Levels.
skill_groups:
  INT: {name: all INT skills, aliases: [all INT based skills, INT skills], about: "+1 with each INT skill that you have bought in full."}
  DEX: {name: all DEX skills, aliases: [all DEX based skills, DEX skills], about: "+1 with each DEX skill that you have bought in full."}
  PRE: {name: all PRE skills, aliases: [all PRE based skills, PRE skills], about: "+1 with each PRE skill that you have bought in full."}
  General: {name: all General skills, aliases: [General skills], about: "+1 with each General skill that you have bought in full."}
  Knowledge: {name: all Knowledge skills, aliases: [Knowledge skills], about: "+1 with each Knowledge, Science and trade that you have bought in full."}

# Knowledge Skills: Transport Skills. The price of 0 to 4 whole groups; one vehicle costs 1.
transport_group_costs: [0, 3, 5, 8, 10]
transport:
  all: {name: all vehicles, aliases: [all transport, all transport skills, all], groups: [ground, air, water, recreational], whole: true, about: "Everything that rolls, flies or floats."}
  ground: {name: all ground vehicles, aliases: [ground vehicles], groups: [ground], whole: true, about: "All seven kinds, from motorcycles to tanks and trains."}
  air: {name: all air vehicles, aliases: [air vehicles, all aircraft], groups: [air], whole: true, about: "Planes and jets of every size, and helicopters."}
  water: {name: all water vehicles, aliases: [water vehicles], groups: [water], whole: true, about: "All seven kinds, from dinghies to submarines."}
  recreational: {name: all recreational vehicles, aliases: [recreational vehicles], groups: [recreational], whole: true, about: "All seven kinds, from horses to parachutes."}
  cars: {name: cars, aliases: [car], groups: [], about: "Everyone has this already."}
  construction: {name: construction equipment, groups: [ground], about: "Bulldozers, diggers and cranes."}
  heavy_trucks: {name: heavy trucks, aliases: [heavy truck, semis], groups: [ground], about: "Articulated lorries and other big rigs."}
  hovercraft: {name: hovercraft, groups: [ground], about: "Air-cushion craft, over land or water."}
  military_equipment: {name: military equipment, groups: [ground], about: "Tanks and armored carriers."}
  motorcycles: {name: motorcycles, aliases: [motorcycle], groups: [ground], about: "Anything on two wheels with an engine."}
  off_road: {name: off-road vehicles, aliases: [off-road], groups: [ground], about: "Jeeps and dune buggies on rough ground."}
  trains: {name: trains, aliases: [train], groups: [ground], about: "Locomotives and subway cars."}
  light_plane: {name: one-engine light plane, aliases: [light plane (one engine), light plane], groups: [air], about: "Small propeller planes, such as a Cessna."}
  twin_plane: {name: two-engine light plane, aliases: [light plane (two engine)], groups: [air], about: "Twin-propeller planes for a few passengers."}
  large_plane: {name: large plane, aliases: [large plane (multi-engine)], groups: [air], about: "Big propeller transports."}
  light_jet: {name: light jet, groups: [air], about: "Executive jets."}
  commercial_jet: {name: commercial jet, groups: [air], about: "Airliners."}
  military_jet: {name: military jet, groups: [air], about: "Fighters and bombers."}
  helicopter: {name: helicopter, aliases: [helicopters], groups: [air], about: "Rotor craft of any size."}
  light_sailboat: {name: light sailboat, groups: [water], about: "Dinghies and day sailers."}
  large_sailboat: {name: large sailboat, groups: [water], about: "Ocean-going sail."}
  yacht: {name: yacht, aliases: [large boat (yacht), large boat], groups: [water], about: "Large motor boats."}
  freighter: {name: freighter, aliases: [ship (freighter), ship], groups: [water], about: "Merchant ships."}
  military_ship: {name: military ship, aliases: [large ship (military), large ship], groups: [water], about: "Warships."}
  submersible: {name: small submersible, groups: [water], about: "Midget submarines and diving sleds."}
  submarine: {name: submarine, groups: [water], about: "Full-sized submarines."}
  ballooning: {name: ballooning, groups: [recreational], about: "Hot-air and gas balloons."}
  hang_gliding: {name: hang gliding, groups: [recreational], about: "Silent flight from a height."}
  horses: {name: horses, aliases: [riding], groups: [recreational], about: "Riding."}
  parachuting: {name: parachuting, groups: [recreational], about: "Jumping from aircraft and landing where you meant to."}
  scuba: {name: scuba, groups: [recreational], about: "Diving with air tanks."}
  skating: {name: skating, groups: [recreational], about: "On ice or on rollers."}
  skiing: {name: skiing, groups: [recreational], about: "Downhill and cross-country."}

# Combat Skills: Martial Arts. An art costs STR ÷ `divisor`.
martial_arts:
  full: {name: "", aliases: [full, all, overall, Full Martial Arts, Martial Arts], divisor: 1, maneuvers: [martial_punch, martial_kick, martial_block, martial_dodge, martial_throw, martial_hold], about: "All six martial maneuvers."}
  aikido: {name: Aikido, divisor: 2, maneuvers: [martial_throw, martial_dodge, martial_hold], about: "Martial Throw, Dodge and Hold."}
  boxing: {name: Boxing, divisor: 3, maneuvers: [martial_block, martial_punch], about: "Martial Block and Punch."}
  commando_training: {name: Commando Training, divisor: 3, maneuvers: [martial_throw, martial_punch], about: "Martial Throw and Punch."}
  judo: {name: Judo, divisor: 3, maneuvers: [martial_throw, martial_hold], about: "Martial Throw and Hold."}
  karate: {name: Karate, divisor: 2, unconfirmed: [divisor], maneuvers: [martial_punch, martial_kick, martial_block], about: "Martial Punch, Kick and Block."}
  savate: {name: Savate, divisor: 3, maneuvers: [martial_kick], about: "Martial Kick."}

# Combat Skills: Weapons Familiarity.
one_weapon_familiarity: {cost: 1, unconfirmed: [cost]}
familiarity_groups:
  firearms: {name: all firearms, aliases: [firearms, all guns, guns], cost: 3, kinds: [revolver, automatic, submachine gun, rifle, shotgun], about: "Every pistol, submachine gun, rifle and shotgun."}
  pistols: {name: all pistols, aliases: [pistols], cost: 2, unconfirmed: [cost], kinds: [revolver, automatic], about: "Revolvers and automatics."}
  submachine_guns: {name: all submachine guns, aliases: [submachine guns, all SMGs], cost: 2, unconfirmed: [cost], kinds: [submachine gun], about: "The UZI and its kin."}
  rifles: {name: all rifles, aliases: [rifles], cost: 2, unconfirmed: [cost], kinds: [rifle], about: "Rifles and carbines."}
  shotguns: {name: all shotguns, aliases: [shotguns], cost: 2, unconfirmed: [cost], kinds: [shotgun], about: "Long or sawn off."}
  grenades: {name: all grenades, aliases: [grenades], cost: 2, unconfirmed: [cost], kinds: [grenade], about: "Concussion and fragmentation."}
  knives: {name: all knives, aliases: [knives], cost: 2, kinds: [knife], about: "Daggers and knives, held or thrown."}
  melee: {name: all melee weapons, aliases: [melee weapons], cost: 3, unconfirmed: [cost], kinds: [knife, club, melee weapon], about: "Knives, swords, whips and anything else held in the hand."}
  clubs: {name: all clubs, aliases: [clubs, club], cost: 0, kinds: [club], about: "Everyone has this already."}

# Combat Skills: Weapon Skill Levels. A level costs 3 with one weapon or maneuver, 5 with one art.
level_groups:
  pistols: {name: all pistols, aliases: [pistols], cost: 5, kinds: [revolver, automatic], about: "+1 with every revolver and automatic."}
  submachine_guns: {name: all submachine guns, aliases: [submachine guns, all SMGs], cost: 5, kinds: [submachine gun], about: "+1 with every submachine gun."}
  rifles: {name: all rifles, aliases: [rifles], cost: 5, kinds: [rifle], about: "+1 with every rifle and carbine."}
  shotguns: {name: all shotguns, aliases: [shotguns], cost: 5, kinds: [shotgun], about: "+1 with every shotgun."}
  grenades: {name: all grenades, aliases: [grenades], cost: 5, kinds: [grenade], about: "+1 to throw a grenade."}
  knives: {name: all knives, aliases: [knives], cost: 5, kinds: [knife], about: "+1 with every knife, held or thrown."}
  clubs: {name: all clubs, aliases: [clubs], cost: 5, kinds: [club], about: "+1 with every club."}
  melee: {name: all melee weapons, aliases: [melee weapons], cost: 5, unconfirmed: [cost], kinds: [knife, club, melee weapon], about: "+1 with every weapon held in the hand."}
  martial_arts: {name: Martial Arts, aliases: [all martial arts], cost: 5, kinds: [martial maneuver], about: "+1 with every martial maneuver that you know."}
  hand_to_hand: {name: hand-to-hand combat, aliases: [hand-to-hand, all hand-to-hand combat], cost: 5, kinds: [maneuver, martial maneuver], about: "+1 with every unarmed maneuver."}
  guns: {name: all guns, aliases: [guns, all firearms, firearms], cost: 8, kinds: [revolver, automatic, submachine gun, rifle, shotgun], about: "+1 with every firearm."}
  vehicles: {name: all vehicles, aliases: [vehicles], cost: 8, kinds: [], about: "+1 in combat at the controls of any vehicle."}
  combat: {name: all combat, aliases: [combat], cost: 10, kinds: [revolver, automatic, submachine gun, rifle, shotgun, grenade, knife, club, melee weapon, crossbow, maneuver, martial maneuver], about: "+1 with any attack. Only the book's sample characters have it."}

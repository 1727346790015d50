format: 1
system: espionage
name: Ray Quintero
code_name: MUSTANG
cover: Luis Ferrer, pipeline surveyor in Panama City

characteristics: {STR: 15, DEX: 14, CON: 13, INT: 13, EGO: 13, PRE: 13, PD: 5, SPD: 3}

packages: [Basic, Covert Action]

skills:
  - Paramedic
  - Combat Vehicle Operation
  - Stealth
  - {name: Bureaucratics, familiarity: true}
  - {name: Demolitions, levels: 1}
  - Survival
  - {name: Knowledge, subject: CIA, levels: 1}
  - {name: Knowledge, subject: World Politics}
  - {name: Language, subject: Spanish, levels: 3}
  - {name: Professional Skill, subject: Surveyor}
  - {name: Science, subject: Civil Engineering}
  - {name: Transport, subject: parachuting}
  - {name: Martial Arts, subject: Commando Training}
  - {name: Weapon Familiarity, subject: all firearms}
  - {name: Weapon Familiarity, subject: all knives}
  - {name: Weapon Level, subject: all pistols, levels: 1}
  - Climbing

disadvantages:
  - {name: Psychological Limitation, subject: Leaves nobody behind, options: [common, irrational]}
  - {name: Hunted, subject: A cartel whose airstrip he blew up, options: [medium group, trained]}

gear:
  - {name: Colt Government, kept: jacket}
  - {name: Gun Holster, kept: jacket}
  - {name: Throwing Knife, kept: boots}
  - {name: Knife Sheath, kept: boots}
  - {name: "Partial Vest, DEF 3", kept: jacket}
  - {name: Medical Kit, kept: jacket}
  - {name: Climbing Gear, notes: In the jeep}
  - {name: Detonators and timers, custom: true}

description: >-
  Ray Quintero, 35, was an Army engineer until the Agency noticed how well he took bridges apart.
  He is broad, calm and sparing with words, and he counts heads before any vehicle moves off.
notes: >-
  How to play him: go first. Get close with Stealth and Climbing, and use a Martial Punch when a
  shot would be heard. Demolitions makes the way out, Combat Vehicle Operation drives it, and
  Paramedic keeps everyone alive until you are home.

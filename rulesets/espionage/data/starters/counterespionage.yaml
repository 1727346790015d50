format: 1
system: espionage
name: Miriam Voss
code_name: TERRIER
cover: Edith Lang, government auditor visiting the embassies

characteristics: {DEX: 14, INT: 18, PRE: 13, PD: 4, SPD: 3}

packages: [Basic, Counterespionage]

skills:
  - Bugging
  - Criminology
  - Deduction
  - {name: Bureaucratics, familiarity: true}
  - Conversation
  - Interrogation
  - {name: Shadowing, levels: 1}
  - {name: Knowledge, subject: CIA, levels: 1}
  - {name: Knowledge, subject: KGB, levels: 1}
  - {name: Knowledge, subject: World Politics}
  - {name: Language, subject: Russian, levels: 3}
  - {name: Professional Skill, subject: Accounting}
  - {name: Science, subject: Psychology}
  - {name: Martial Arts, subject: Judo}
  - {name: Weapon Familiarity, subject: all firearms}
  - {name: Weapon Level, subject: Colt Detective, levels: 1}
  - {name: Perception, levels: 1}

disadvantages:
  - {name: Psychological Limitation, subject: Checks everybody's story, options: [very common]}
  - {name: Age, options: [40+]}

gear:
  - {name: Colt Detective, kept: suit jacket}
  - {name: Gun Holster, kept: suit jacket}
  - {name: Handcuffs, kept: large handbag}
  - {name: Listening Devices, kept: large handbag}
  - {name: Broom (bug detector), kept: briefcase}
  - {name: Binoculars, kept: briefcase}
  - {name: Fingerprint kit, custom: true}

description: >-
  Miriam Voss, 47, has caught three traitors, and one of them had been a friend for years.
  She looks like somebody's patient aunt, and she remembers everything that you said last time.
notes: >-
  How to play her: notice things. Search the scene with Criminology, follow the suspect with
  Shadowing, then ask questions with Conversation or Interrogation. If the table is stuck, roll
  Deduction for a hint. Judo lets you take a prisoner without a shot.

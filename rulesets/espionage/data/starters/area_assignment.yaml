format: 1
system: espionage
name: Joanna Reske
code_name: WINDMILL
cover: Anna Roth, wire-service reporter in Vienna

characteristics: {DEX: 14, INT: 13, PRE: 18, COM: 12, PD: 4, SPD: 3}

packages: [Basic, Area Assignment]

skills:
  - Bribery
  - Bureaucratics
  - Conversation
  - Persuasion
  - Streetwise
  - Shadowing
  - {name: City Knowledge, subject: Vienna, levels: 2}
  - {name: Area Knowledge, subject: Central Europe}
  - {name: Culture Knowledge, subject: Germanic}
  - {name: Knowledge, subject: CIA, levels: 1}
  - {name: Knowledge, subject: World Politics, levels: 1}
  - {name: Language, subject: German, levels: 4}
  - {name: Language, subject: Hungarian, levels: 2}
  - {name: Language, subject: Russian, levels: 3}
  - {name: Professional Skill, subject: Reporter, levels: 1}
  - {name: Science, subject: History}
  - {name: Weapon Familiarity, subject: all firearms}

disadvantages:
  - {name: Psychological Limitation, subject: Never abandons a source, options: [common, irrational]}
  - {name: Dependent NPC, subject: "Poldi, a night porter who hears too much", options: [infrequently, normal]}

gear:
  - {name: Walther PPK S, kept: large handbag}
  - {name: Minox Camera, kept: coat}
  - {name: Press card and notebook, custom: true}
  - {name: Envelope of schillings, custom: true}

description: >-
  Joanna Reske, 36, has spent seven years in Vienna and knows which waiter reports to whom.
  She is warm, quick and hard to refuse, and she has never left a source out in the cold.
notes: >-
  How to play her: talk first. Conversation gets people chatting, Persuasion gets them to help, and
  Bribery or Bureaucratics opens the doors that stay shut. When the team needs a safe house, a
  doctor or a way across town, roll City Knowledge or Streetwise.

format: 1
system: espionage
name: Julian Thibault
code_name: HARLEQUIN
cover: Marc Delorme, art dealer in Paris

characteristics: {DEX: 14, INT: 13, PRE: 18, COM: 14, SPD: 3}

packages: [Basic, Espionage]

skills:
  - Lockpicking
  - Stealth
  - {name: Bureaucratics, familiarity: true}
  - Conversation
  - Disguise
  - {name: Persuasion, levels: 1}
  - {name: Electronics, familiarity: true}
  - Shadowing
  - {name: Knowledge, subject: CIA, levels: 1}
  - {name: Knowledge, subject: Modern Art}
  - {name: Knowledge, subject: World Politics}
  - {name: Language, subject: French, levels: 4}
  - {name: Language, subject: Russian, levels: 2}
  - {name: Science, subject: Psychology}
  - {name: Weapon Familiarity, subject: all firearms}
  - {name: Weapon Level, subject: Walther PPK S, levels: 1}
  - {name: Luck, levels: 1}

disadvantages:
  - {name: Psychological Limitation, subject: Overconfidence, options: [very common]}
  - {name: Hunted, subject: An arms dealer whom he sold a fake, options: [small group, trained]}

gear:
  - {name: Walther PPK S, kept: suit jacket}
  - {name: Gun Holster, kept: suit jacket}
  - {name: Minox Camera, kept: suit jacket}
  - {name: Lockpicks, kept: shirt}
  - {name: Disguise Kit, kept: briefcase}
  - {name: Electronics Tools, kept: briefcase}
  - {name: Auction catalogues, custom: true}

description: >-
  Julian Thibault, 34, grew up speaking French in New Orleans and has been talking his way into
  private rooms ever since. He assumes that things will work out, and so far they have.
notes: >-
  How to play him: walk in by the front door, with Disguise and Persuasion. Slip away from the party
  with Stealth, open the study with Lockpicking and photograph what you find. When it all goes
  wrong, ask the GM whether you may roll your Luck.

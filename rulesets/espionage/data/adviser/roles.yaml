# What each role in a team asks of an agent, whatever the specialty. The notation is that of
# specialties.yaml.
#
# `signs` are the skills by which the role is recognized, the surest two first.
# `needs` are bought before anything else, and `mastery` with experience or points to spare.
# Two `extras` go into a new kit.

face:
  signs: [Persuasion, Conversation, Seduction, Bribery, Culture, Interrogation, Disguise, Streetwise, Mimicry]
  needs: [PRE 15, Persuasion]
  mastery: [PRE 18, Conversation, "Skill Level: all PRE skills +1", Bribery, Disguise, EGO 13, Culture, Streetwise, COM 14, Seduction, DEX 14, SPD 3, Interrogation, "Skill Level: all PRE skills +2", Luck 1, INT 18]
  extras: [{name: Minox Camera, kept: "{coat}"}, {name: Gold cigarette case, custom: true}, {name: Address book in private shorthand, custom: true}, {name: Evening clothes, custom: true}, {name: Calling cards in three names, custom: true}, {name: Radio Emission Sweeper, kept: "{coat}"}]

infiltrator:
  signs: [Lockpicking, Stealth, Security Systems, Climbing, Shadowing, Concealment, Acrobatics, Contortionist, Sleight of Hand]
  needs: [DEX 14, Stealth, Lockpicking]
  rules_out: [injury, looks]
  mastery: [SPD 3, Security Systems, DEX 17, Climbing, Concealment, "Skill Level: all DEX skills +1", INT 18, Acrobatics, Perception 1, Disguise, Shadowing, DEX 20, SPD 4, Sleight of Hand, Contortionist]
  extras: [{name: Infrared Flashlight, kept: briefcase}, {name: Minox Camera, kept: "{coat}"}, {name: Glass cutter and tape, custom: true}, {name: Soft-soled shoes, custom: true}, {name: Wax for key impressions, custom: true}, {name: Telescope, kept: "{coat}"}]

shooter:
  signs: [Weapon Level, Martial Arts, Weapon Familiarity, Gunsmith, Breakfall, Ambidexterity]
  needs: [DEX 14, SPD 3, "Weapon Level: {pistol} +1", [DEX 17, "Weapon Level: {pistol} +2"]]
  rules_out: [injury]
  mastery: [DEX 17, "Weapon Level: all guns +1", STR 13, CON 13, PD 6, Perception 1, DEX 20, SPD 4, Stealth, BODY 12, "Weapon Level: all guns +2", PRE 15, CON 15, Luck 1]
  extras: [{name: Spare magazines, custom: true}, {name: Gun-cleaning kit, custom: true}, {name: Walkie Talkie, kept: "{coat}"}, {name: Medical Kit, kept: "{coat}"}, {name: Handcuffs, kept: "{coat}"}, {name: Light Intensifier, kept: briefcase}]

technician:
  signs: [Electronics, Mechanic, Bugging, Computer Programming, Demolitions, Inventor, Gunsmith, Security Systems, Forgery]
  needs: [INT 13, Electronics]
  mastery: [INT 18, Mechanic, Security Systems, Inventor, Bugging, Computer Programming, "Skill Level: all General skills +1", DEX 14, SPD 3, Demolitions, Lockpicking, "Skill Level: all INT skills +1", Gunsmith, EGO 13]
  extras: [{name: Phone Tap Detector, kept: briefcase}, {name: Radio Homers, kept: "{coat}"}, {name: Radio Emission Sweeper, kept: "{coat}"}, {name: Swiss Army knife, custom: true}, {name: Radio Direction Finder, kept: briefcase}, {name: Roll of gaffer tape, custom: true}]

driver:
  signs: [Combat Vehicle Operation, Transport, Mechanic]
  needs: [DEX 14, SPD 3, Combat Vehicle Operation +1]
  mastery: [DEX 17, Mechanic, "Transport: all ground vehicles", "Transport: all air vehicles", Combat Vehicle Operation +2, Shadowing, "Weapon Level: all vehicles +1", DEX 20, SPD 4, "Transport: all water vehicles", Perception 1, Luck 1, CON 13]
  extras: [{name: Spare license plates, custom: true}, {name: Walkie Talkie, kept: "{coat}"}, {name: Ring of ignition keys, custom: true}, {name: Radio Direction Finder, kept: briefcase}, {name: Radio Homers, kept: "{coat}"}, {name: Bag of tire spikes, custom: true}]

medic:
  signs: [Paramedic, Forensic Medicine, Medicine]
  needs: [INT 13, Paramedic +1, "Professional Skill: Medicine"]
  mastery: [INT 18, Paramedic +2, Forensic Medicine, "Professional Skill: Medicine +4", DEX 14, SPD 3, "Science: {degree} +3", EGO 13, Persuasion, Perception 1, Paramedic +3, CON 13, Deduction, Survival, Luck 1]
  extras: [{name: Morphine syrettes, custom: true}, {name: Prescription pad, custom: true}, {name: Stethoscope, custom: true}, {name: Roll of surgical instruments, custom: true}, {name: Walkie Talkie, kept: "{coat}"}, {name: Sedative ampoules, custom: true}]

analyst:
  signs: [Deduction, Cryptography, Criminology, Scholar, Knowledge]
  needs: [INT 18, Deduction]
  mastery: [Cryptography, "Knowledge: {rival} +3", "Knowledge: {topic} +2", "Skill Level: all INT skills +1", Criminology, "Area Knowledge: {area} +2", "Knowledge: World Politics +3", Computer Programming, Perception 1, EGO 13, Conversation, "Skill Level: all Knowledge skills +1", PRE 15, DEX 14, SPD 3]
  extras: [{name: Minox Camera, kept: "{coat}"}, {name: Box of index cards, custom: true}, {name: Pocket microfilm reader, custom: true}, {name: Portable Radio, kept: briefcase}, {name: Magnifying glass, custom: true}, {name: A week of foreign newspapers, custom: true}]

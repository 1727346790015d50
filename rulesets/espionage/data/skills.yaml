# Skills. A `rolled` skill costs `cost` for its base roll and `per_level` for each +1.
# One with no `characteristic` starts at 11-. `free` skills are open to everyone at 8-.
# `subject` is the question that an entry asks, and `examples` are answers to suggest.

bugging: {name: Bugging, group: INT, characteristic: int, keywords: [wiretapping, surveillance], about: "Plant hidden microphones and trackers, or sweep a room for them."}
computer_programming: {name: Computer Programming, aliases: [Computer Programing], group: INT, characteristic: int, keywords: [hacking], about: "Write code, get into data banks and cover your traces."}
concealment: {name: Concealment, group: INT, characteristic: int, free: true, keywords: [hide, search], about: "Hide an object, or find what somebody else hid."}
criminology: {name: Criminology, group: INT, characteristic: int, keywords: [detective, investigation], about: "Read a crime scene: prints, ballistics, fibres and files."}
cryptography: {name: Cryptography, group: INT, characteristic: int, keywords: [codes, codebreaking], about: "Make and break ciphers, and use secret inks and microfilm."}
deduction: {name: Deduction, group: INT, characteristic: int, cost: 5, free: true, about: "Jump from clues to an answer. It earns a hint when you are stuck."}
inventor: {name: Inventor, group: INT, characteristic: int, cost: 5, about: "Design new gadgets in any field that you already know."}
paramedic: {name: Paramedic, group: INT, characteristic: int, free: true, keywords: [first aid, medic, doctor, healing], about: "First aid that keeps the dying alive."}
security_systems: {name: Security Systems, group: INT, characteristic: int, keywords: [alarms, burglary], about: "Slip past alarms, beams and pressure pads."}
tracking: {name: Tracking, group: INT, characteristic: int, about: "Follow footprints and other signs across country."}

acrobatics: {name: Acrobatics, group: DEX, characteristic: dex, cost: 5, includes: breakfall, about: "Tumble over obstacles, for +2 DCV in a fight. Includes Breakfall."}
breakfall: {name: Breakfall, group: DEX, characteristic: dex, about: "Land well: half damage from a short fall, and straight back up."}
combat_vehicle_operation: {name: Combat Vehicle Operation, aliases: [Combat Driving], group: DEX, characteristic: dex, keywords: [driving, car chase], about: "Stunt driving and piloting, which adds your CV to the vehicle's."}
contortionist: {name: Contortionist, aliases: [Escape Artist], group: DEX, characteristic: dex, about: "Wriggle free of ropes and handcuffs."}
lockpicking: {name: Lockpicking, group: DEX, characteristic: dex, keywords: [safecracking], about: "Open locks and safes with picks and patience."}
sleight_of_hand: {name: Sleight of Hand, group: DEX, characteristic: dex, keywords: [pickpocket, stealing], about: "Palm things, pass them unseen and pick pockets."}
stealth: {name: Stealth, group: DEX, characteristic: dex, cost: 5, free: true, keywords: [sneaking], about: "Move without being seen or heard."}

bribery: {name: Bribery, group: PRE, characteristic: pre, about: "Judge who can be bought, and for how much."}
bureaucratics: {name: Bureaucratics, aliases: [Bureaucractics], group: PRE, characteristic: pre, about: "Get papers and answers out of officials."}
conversation: {name: Conversation, group: PRE, characteristic: pre, about: "Draw secrets out of people in friendly talk."}
culture: {name: Culture, aliases: [High Society], group: PRE, characteristic: pre, keywords: [etiquette], about: "Pass among the rich and titled: wines, manners and names."}
disguise: {name: Disguise, group: PRE, characteristic: pre, free: true, keywords: [acting, impersonation], about: "Look and act like somebody else."}
interrogation: {name: Interrogation, group: PRE, characteristic: pre, keywords: [torture], about: "Make a prisoner talk."}
persuasion: {name: Persuasion, group: PRE, characteristic: pre, keywords: [lying, bluffing, fast talk], about: "Win people over, or lie and be believed."}
seduction: {name: Seduction, group: PRE, characteristic: pre, keywords: [charm, flirting], about: "Gain somebody's trust through romance."}
streetwise: {name: Streetwise, group: PRE, characteristic: pre, about: "Find your way round the underworld and the black market."}

demolitions: {name: Demolitions, aliases: [Demolition], group: General, keywords: [explosives, bombs], about: "Set charges where they count, and defuse other people's."}
electronics: {name: Electronics, group: General, about: "Work out, mend and rewire electronic devices."}
forensic_medicine: {name: Forensic Medicine, group: General, about: "Tell from a body how and when it died."}
forgery: {name: Forgery, group: General, about: "Fake passports, permits and signatures."}
gambling: {name: Gambling, group: General, about: "Know the odds, win at the tables and spot a cheat."}
gunsmith: {name: Gunsmith, group: General, about: "Repair and modify guns, and clear a jam in one phase."}
lip_reading: {name: Lip Reading, group: General, about: "Follow talk that you can see but not hear."}
mechanic: {name: Mechanic, aliases: [Mechanics], group: General, keywords: [repair], about: "Build, fix or sabotage engines and machines."}
mimicry: {name: Mimicry, group: General, about: "Copy another person's voice."}
shadowing: {name: Shadowing, group: General, free: true, keywords: [tailing, following], about: "Tail somebody through a city, or lose a tail of your own."}
survival: {name: Survival, aliases: [Survival Skill, Survival Training], group: General, about: "Find food, water and shelter in the wild."}
ventriloquism: {name: Ventriloquism, group: General, about: "Throw your voice, or speak with still lips."}

area_knowledge:
  name: Area Knowledge
  group: Knowledge
  cost: 2
  per_level: 1
  discount: scholar
  subject: country or region
  examples: [Central Europe, Germany, France, Soviet Union, Middle East, Central America, Southeast Asia]
  about: The land, politics and economy of one country or region.
city_knowledge:
  name: City Knowledge
  aliases: [Citywise]
  group: Knowledge
  cost: 2
  per_level: 1
  discount: scholar
  subject: city
  examples: [Berlin, Bonn, Vienna, Paris, London, Moscow, Cairo, Hong Kong, Washington]
  about: The streets, haunts and short cuts of one city.
culture_knowledge:
  name: Culture Knowledge
  group: Knowledge
  cost: 2
  per_level: 1
  subject: culture
  examples: [Germanic, Russian, French, Arab, Chinese, Japanese, Latin American]
  about: The customs and taboos of one people.
familiarity:
  name: Familiarity
  group: Knowledge
  kind: familiarity
  cost: 1
  about: A smattering of any rolled skill, at 8-. The point counts toward the full skill.
knowledge:
  name: Knowledge
  aliases: [Knowledge Skill]
  group: Knowledge
  cost: 2
  per_level: 1
  discount: scholar
  subject: topic
  examples: [CIA, KGB, World Politics, Terrorist Groups, Arms Trade, Modern Art]
  about: Facts about one topic, from an organization to a hobby.
language:
  name: Language
  aliases: [Languages]
  group: Knowledge
  kind: language
  least: 1
  most: 4
  subject: language
  about: A foreign tongue, from 1 (you get by) to 4 (you pass for a native).
professional_skill:
  name: Professional Skill
  aliases: [Professional Skills, Profession]
  group: Knowledge
  cost: 2
  per_level: 1
  subject: trade or pastime
  examples: [Reporter, Accounting, Medicine, Actor, Photographer, Negotiator]
  about: A trade or sport that you are good at. Handy for a cover.
science:
  name: Science
  aliases: [Sciences]
  group: Knowledge
  cost: 2
  per_level: 1
  discount: scientist
  subject: field
  examples: [Military History, History, Psychology, Mathematics, Chemistry, Physics, Economics, Electrical Engineering, Computer Science]
  about: One academic field, to the standard of a college degree.
skill_level:
  name: Skill Level
  aliases: [Skill Levels]
  group: Knowledge
  kind: skill_level
  least: 1
  subject: skills
  about: +1 with two related skills (3 points) or with a whole group (5).
transport:
  name: Transport
  aliases: [Transport Skill, Transport Skills]
  group: Knowledge
  kind: transport
  most: 0
  subject: vehicle
  keywords: [pilot, flying, sailing, vehicles]
  about: Handle a kind of vehicle. Everyone can already drive a car.

martial_arts:
  name: Martial Arts
  aliases: [Martial Art]
  group: Combat
  kind: martial_arts
  subject: art
  keywords: [unarmed combat, fighting, kung fu]
  about: Better unarmed maneuvers. The price follows your STR.
weapon_familiarity:
  name: Weapon Familiarity
  aliases: [Weapons Familiarity]
  group: Combat
  kind: weapon_familiarity
  most: 0
  subject: weapon or group
  keywords: [gun, shooting]
  about: Training with a weapon. Without it you attack at -3.
weapon_level:
  name: Weapon Level
  aliases: [Weapon Levels, Weapon Skill, Weapon Skill Level, Weapon Skill Levels]
  group: Combat
  kind: weapon_level
  least: 1
  subject: weapon, maneuver or group
  keywords: [gun, shooting, marksman, aim]
  about: +1 to hit with a weapon or a maneuver. In close combat it can go to defense instead.

# A `measured` skill costs `per_level` a level, doubled for levels past `cheap_levels`.
ambidexterity: {name: Ambidexterity, group: Other, kind: measured, least: 1, most: 3, gives: "off-hand OCV {:+}", start: -3, about: "Each level takes 1 off the -3 for using your other hand."}
climbing: {name: Climbing, group: Other, characteristic: str, free: true, about: "Scale walls and cliffs that offer little to hold."}
linguist: {name: Linguist, group: Other, kind: knack, most: 0, about: "Every language costs 1 less, and 1 point makes you fluent."}
luck: {name: Luck, group: Other, kind: measured, per_level: 5, least: 1, most: 3, gives: "{}D6", about: "Dice that the GM may let you roll in a tight spot. Each 6 is a lucky break."}
perception: {name: Perception, aliases: [Perception Roll], group: Other, kind: perception, least: 1, subject: sense, keywords: [notice, spot, awareness], about: "+1 to notice things: 3 points for all senses, 2 for sight or hearing."}
resistance: {name: Resistance, group: Other, kind: measured, per_level: 1, least: 1, gives: "EGO Roll {:+}", about: "+1 a level to your EGO Roll while being interrogated."}
running: {name: Running, group: Other, kind: measured, least: 1, cheap_levels: 4, gives: "{:+}\"", about: "Run 2 metres farther each phase, and jump 1 metre farther."}
scholar: {name: Scholar, group: Other, kind: knack, most: 0, about: "Every Knowledge, Area Knowledge and City Knowledge costs 1 less."}
scientist: {name: Scientist, group: Other, kind: knack, most: 0, about: "Every Science costs 1 less."}
swimming: {name: Swimming, group: Other, kind: measured, least: 1, cheap_levels: 3, gives: "{:+}\"", about: "Swim 2 metres farther each phase."}

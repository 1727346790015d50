# Character Conversions: Skill Conversion. A column gives a roll and a weapon level, where -1 is
# unfamiliar and 0 familiar. `small` and `large` are the fewest levels that reach it, in a game of
# small or of large levels. About half of those are illegible, and are filled in by even steps.
chart:
  - {roll: 8, weapon_level: -1, small: 0, large: 0}
  - {roll: 11, weapon_level: 0, small: 1, large: 2, unconfirmed: [large]}
  - {roll: 12, weapon_level: 1, small: 2, large: 4, unconfirmed: [small, large]}
  - {roll: 13, weapon_level: 2, small: 3, large: 6}
  - {roll: 14, weapon_level: 3, small: 4, large: 8, unconfirmed: [large]}
  - {roll: 15, weapon_level: 4, small: 5, large: 10, unconfirmed: [large]}

# The book has no rule for languages. This is the level of one for each column, and for a game
# in which a language is simply spoken.
fluency: [1, 1, 2, 3, 3, 4]
spoken: 3

# The book leaves each skill's equivalent to the player, so these are our own. A skill that asks
# for a subject and is given none here takes the other game's.
counterparts:
  a science: [Science]
  a topic: [Knowledge]
  a trade: [Professional Skill]
  alarms: [Security Systems]
  any aircraft: [Combat Vehicle Operation, "Transport: all air vehicles"]
  asking around: [Streetwise, Conversation]
  blocking: ["Martial Arts: Boxing"]
  boats: ["Transport: light sailboat", "Transport: yacht"]
  brawling: ["Weapon Level: hand-to-hand combat"]
  cars and trucks: [Combat Vehicle Operation, "Transport: heavy trucks", "Transport: off-road vehicles"]
  climbing: [Climbing]
  codes: [Cryptography]
  computers: [Computer Programming]
  crossbows: ["Weapon Level: Crossbow"]
  disguise: [Disguise]
  diving: ["Transport: scuba"]
  dodging: ["Martial Arts: Aikido"]
  electronics: [Electronics]
  enduring pain: [Resistance]
  escaping bonds: [Contortionist]
  etiquette: [Culture]
  explosives: [Demolitions]
  first aid: [Paramedic]
  forensics: [Criminology]
  forgery: [Forgery]
  gambling: [Gambling]
  gun repair: [Gunsmith]
  hand weapons: ["Weapon Level: all melee weapons"]
  helicopters: [Combat Vehicle Operation, "Transport: helicopter"]
  holding: ["Martial Arts: Judo"]
  hovercraft: [Combat Vehicle Operation, "Transport: hovercraft"]
  kicking: ["Martial Arts: Savate"]
  listening: ["Perception: hearing"]
  living off the land: [Survival]
  locks: [Lockpicking]
  long guns: ["Weapon Level: all rifles", "Weapon Level: all shotguns"]
  luck: [Luck]
  machinery: [Mechanic]
  medicine: ["Professional Skill: Medicine"]
  military combatives: ["Martial Arts: Commando Training"]
  motorcycles: [Combat Vehicle Operation, "Transport: motorcycles"]
  noticing: [Perception]
  officialdom: [Bureaucratics]
  palming: [Sleight of Hand]
  parachuting: ["Transport: parachuting"]
  persuading: [Persuasion]
  picking up languages: [Linguist]
  pistols: ["Weapon Level: all pistols"]
  planes: [Combat Vehicle Operation, "Transport: one-engine light plane", "Transport: two-engine light plane", "Transport: large plane"]
  punching: ["Martial Arts: Boxing"]
  questioning: [Interrogation]
  reading lips: [Lip Reading]
  reading people: [Conversation]
  riding: ["Transport: horses"]
  searching: [Concealment]
  skiing: ["Transport: skiing"]
  sneaking: [Stealth]
  spotting: ["Perception: sight"]
  submachine guns: ["Weapon Level: all submachine guns"]
  surveillance: [Shadowing, Bugging]
  swimming: [Swimming]
  throwing a foe: ["Martial Arts: Judo"]
  throwing weapons: ["Weapon Level: all grenades", "Weapon Level: Knife"]
  tracked vehicles: [Combat Vehicle Operation, "Transport: military equipment"]
  tracking: [Tracking]
  tumbling: [Acrobatics]

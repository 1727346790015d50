format: 1
system: spycraft
name: Celeste Marchand
code_name: Velvet
class: Faceman
department: The Power Brokerage
nationality: French
method: point buy
abilities: {str: 10, dex: 12, con: 8, int: 13, wis: 14, cha: 15}
skills:
  - {name: Bluff, ranks: 4}
  - {name: Diplomacy, ranks: 4}
  - {name: Disguise, ranks: 4}
  - {name: Gather Information, ranks: 4}
  - {name: Sense Motive, ranks: 4}
  - {name: Cultures, ranks: 3}
  - {name: Languages, ranks: 2}
  - {name: Intimidate, ranks: 1.5}
feats:
  - Persuasive
  - The Look
languages:
  - French
  - English
  - Russian
  - Arabic
gear:
  - 9mm handgun
  - Tuxedo liner
  - Silencer
  - Headset, radio
  - Camera, miniature
  - Cell phone
tracks: {ammo_9mm_handgun: -1, vitality: -1}
threat_code: Code Red
mission_dice: {budget: [5], expenses: [6]}
mission_gear:
  - Night vision goggles
  - Parabolic microphone
gadgets:
  - Belt, lockpick set
  - X-ray lenses

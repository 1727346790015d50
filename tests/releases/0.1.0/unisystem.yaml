format: 1
system: unisystem
name: Dana Voss
type: Heroic
profession: Federal agent
attributes: {strength: 3, dexterity: 4, constitution: 3, intelligence: 3, perception: 4, willpower: 3}
qualities:
  - {name: Hard to Kill, level: 3}
  - Fast Reaction Time
  - Nerves of Steel
  - Situational Awareness
  - {name: Contacts, subject: FBI, level: 3}
  - Resources
drawbacks:
  - {name: Honorable, level: 2}
  - Paranoid
  - {name: Adversary, level: 2}
  - Addiction
skills:
  - {name: Martial Arts, level: 3}
  - {name: Guns, subject: Handgun, level: 4, specialty: service pistol}
  - {name: Notice, level: 4}
  - {name: Dodge, level: 3}
  - {name: Questioning, level: 3}
  - {name: Surveillance, level: 3}
  - {name: Stealth, level: 3}
  - {name: Research/Investigation, level: 3}
  - {name: Driving, subject: Car, level: 2}
  - {name: Bureaucracy, level: 2}
  - {name: Humanities, subject: Law, level: 2}
  - {name: Streetwise, level: 2}
  - {name: First Aid, level: 2}
  - {name: Computers, level: 2}
core_moves:
  - Punch
  - Kick
  - Grab
moves:
  - {name: Arm Lock, level: 3}
  - {name: Disarm, level: 2}
  - Trip
combos:
  - Block-Grab-Arm Lock
gear:
  - 9 mm Handgun
  - Large Knife
tracks: {ammo_9_mm_handgun: -1, life: -1}

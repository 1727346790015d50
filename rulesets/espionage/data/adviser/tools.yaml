# The gear that a skill, or a subject, calls for. {coat} is the garment that the cover wears.

Bugging:
  - {name: Listening Devices, kept: "{coat}"}
  - {name: Broom (bug detector), kept: briefcase}
Climbing: [{name: Climbing Gear}]
Cryptography: [{name: One-time pads, custom: true}]
Demolitions: [{name: Detonators and timers, custom: true}]
Disguise: [{name: Disguise Kit, kept: briefcase}]
Electronics: [{name: Electronics Tools, kept: briefcase}]
Forgery: [{name: Blank passports and stamps, custom: true}]
Gunsmith: [{name: Mechanical Tools}]
Lockpicking: [{name: Lockpicks, kept: "{coat}"}]
Mechanic: [{name: Mechanical Tools}]
Paramedic: [{name: Medical Kit, kept: "{coat}"}]
Security Systems: [{name: Electronics Tools, kept: briefcase}]
all knives:
  - {name: Throwing Knife, kept: boots}
  - {name: Knife Sheath, kept: boots}

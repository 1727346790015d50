format: 1
system: espionage
name: Walt Nakamura
code_name: SPROCKET
cover: Ken Oda, telex service engineer in West Berlin

characteristics: {DEX: 14, INT: 18, PD: 4, SPD: 3}

packages: [Basic, Technical Services]

skills:
  - {name: Bugging, levels: 1}
  - Computer Programming
  - Concealment
  - Inventor
  - Security Systems
  - Lockpicking
  - Stealth
  - {name: Bureaucratics, familiarity: true}
  - {name: Electronics, levels: 1}
  - Mechanic
  - {name: Knowledge, subject: CIA, levels: 1}
  - {name: Knowledge, subject: World Politics}
  - {name: Language, subject: German, levels: 3}
  - {name: Professional Skill, subject: Telex Repair}
  - {name: Science, subject: Electrical Engineering, levels: 1}
  - {name: Weapon Familiarity, subject: all firearms}

disadvantages:
  - {name: Psychological Limitation, subject: Must find out how it works, options: [common, irrational]}
  - {name: Physical Limitation, subject: Nearsighted without glasses, options: [infrequent, great]}

gear:
  - {name: Smith & Wesson Airweight, kept: jacket}
  - {name: Gun Holster, kept: jacket}
  - {name: Lockpicks, kept: jacket}
  - {name: Listening Devices, kept: jacket}
  - {name: Phone Taps, kept: jacket}
  - {name: Electronics Tools, kept: briefcase}
  - {name: Broom (bug detector), kept: briefcase}
  - {name: Mechanical Tools, notes: In the repair van}

description: >-
  Walt Nakamura, 32, left the telephone company when the Agency offered him harder problems.
  Nobody looks twice at a cheerful man in overalls, which is lucky, because he cannot pass a strange
  machine without taking the back off.
notes: >-
  How to play him: get the team inside. Security Systems beats the alarm, Lockpicking opens the
  door, and Bugging leaves an ear behind. Between scenes, describe a gadget to the GM and roll
  Inventor. Let somebody else do the talking.

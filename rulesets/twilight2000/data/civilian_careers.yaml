# Civilian Occupations.

attorney:
  name: Attorney
  aliases: [Lawyer]
  about: "Argue cases and cross-examine, with time left over for hobbies."
  kind: civilian
  needs: {schooling: [law]}
  package: {Persuasion: 3, Interrogation: 3}
  picks: [Computer, Intrusion, Leadership, Observation, Persuasion]
  promotion: 7
  promotion_dm: {edu: 7}
  contacts: {kinds: [Government, Criminal], foreign: 8}
  secondaries: 2

civil_engineer:
  name: Civil Engineer
  about: "Design roads, dams and bridges. War makes you an officer of engineers."
  kind: civilian
  needs: {skills: {Construction: 3}, schooling: [masters]}
  package: {Computer: 1, Construction: 2, Geology: 2, Metallurgy: 1}
  picks: [Climbing, Combat Engineer, Computer, Construction, Excavation, Geology, Ground Vehicle (Tracked), Instruction, Metallurgy, Navigation, Scuba]
  promotion: 7
  promotion_dm: {edu: 6}
  contacts: {kinds: [Government], foreign: 10}
  commission: {career: engineer_officer, grade: 1}

commercial_pilot:
  name: Commercial Pilot
  aliases: [Airline Pilot]
  about: "Fly passengers and freight. War makes you an army aviator."
  kind: civilian
  needs: {skills: {Pilot: 3}, schooling: [technical]}
  package: {Computer: 2, Navigation: 2, Observation: 1, Pilot: 1}
  picks: [Aircraft Mechanic, Computer, Electronics, Navigation, Observation, Parachute, Pilot]
  promotion: 6
  promotion_dm: {agl: 6}
  contacts: {kinds: [Specialist (Pilot)], foreign: 10}
  commission: {career: aviation_officer, grade: 0}

computer_operator:
  name: Computer Operator/Programmer
  aliases: [Computer Operator, Computer Programmer, Programmer]
  about: "Write software and keep the machines running."
  kind: civilian
  needs: {skills: {Computer: 2}, schooling: [technical, degree]}
  package: {Computer: 4, Electronics: 2}
  picks: [Computer, Electronics, Instruction]
  promotion: 7
  promotion_dm: {int: 7}
  contacts: {kinds: [Specialist (Computer), Specialist (Electronics)], foreign: 9}
  # The list is printed with a 1 after each skill, and is read here like any other.
  unconfirmed: [picks]

construction_worker:
  name: Construction Worker
  about: "Work the scaffolds and drive the bulldozers."
  kind: civilian
  needs: {scores: {str: 4}}
  package: {Climbing: 2, Construction: 1, Excavation: 1, Ground Vehicle (Tracked): 2}
  picks: [Climbing, Combat Engineer, Construction, Excavation, Ground Vehicle (Tracked), Mechanic]
  promotion: 7
  promotion_dm: {con: 7}
  contacts: {kinds: [Specialist (Construction)], foreign: 10}

criminal:
  name: Criminal
  about: "Live by locks, fists and fast cars, and risk prison every term."
  kind: civilian
  needs: {scores: {agl: 5}}
  package: {Ground Vehicle (Wheeled): 1, Intrusion: 2, Small Arms (Pistol): 1, Unarmed Martial Arts: 2}
  picks: [Combat Engineer, Disguise, Forgery, Ground Vehicle (Wheeled), Intrusion, Language, Scrounging, Small Arms (Pistol), Small Arms (Rifle), Stealth, Thrown Weapon, Unarmed Martial Arts]
  promotion: 7
  promotion_dm: {int: 7}
  contacts: {kinds: [Criminal, Law Enforcement], foreign: 10}
  risks_capture: true
  streetwise: true

entertainer:
  name: Entertainer
  about: "Act on stage or screen. Strangers may still know your face."
  kind: civilian
  needs: {scores: {chr: 8}}
  package: {Disguise: 3, Observation: 1, Persuasion: 1, Unarmed Martial Arts: 1}
  picks: [Disguise, Ground Vehicle (Motorcycle), Riding, Language, Parachute, Persuasion, Small Watercraft, Swimming, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Entertainment], foreign: 8, instead: [Government, 8]}

factory_worker:
  name: Factory Worker
  about: "Run a lathe by day, and have your evenings to yourself."
  kind: civilian
  package: {Electronics: 1, Machinist: 2, Mechanic: 1}
  picks: [Electronics, Gunsmith, Machinist, Mechanic]
  promotion: 7
  promotion_dm: {con: 6}
  contacts: {kinds: [Business], foreign: 10}
  secondaries: 2

farmer:
  name: Farmer
  about: "Raise crops and stock, and mend your own tractor."
  kind: civilian
  package: {Computer: 1, Farming: 3, Mechanic: 1, Observation: 1}
  picks: [Computer, Farming, Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Riding, Mechanic, Meteorology, Observation, Survival, Tracking]
  promotion: 7
  promotion_dm: {con: 6}
  contacts: {kinds: [Specialist (Farming), Specialist (Computer), Specialist (Ground Vehicle), Specialist (Riding), Specialist (Mechanic), Specialist (Meteorology), Specialist (Observation), Specialist (Survival), Specialist (Tracking)], foreign: 10}

federal_law_enforcement:
  name: Federal Law Enforcement
  aliases: [FBI]
  about: "Chase major crime with a national badge. Two terms steady your nerves."
  kind: civilian
  needs: {schooling: [law, masters], no_record: true}
  package: {Interrogation: 2, Observation: 1, Small Arms (Pistol): 2, Unarmed Martial Arts: 1}
  picks: [Armed Martial Arts, Autogun, Computer, Instruction, Interrogation, Language, Observation, Small Arms, Stealth, Unarmed Martial Arts]
  promotion: 7
  promotion_dm: {int: 7}
  contacts: {kinds: [Government, Criminal], foreign: 8}
  streetwise: true

government_agent:
  name: Government Agent
  about: "Spy for your country. The draft passes you by."
  kind: civilian
  needs: {scores: {int: 6, chr: 6}, schooling: [degree]}
  package: {Interrogation: 1, Language: 2, Observation: 2, Small Arms: 1}
  picks: [Autogun, Computer, Disguise, Forgery, Interrogation, Intrusion, Language, Small Arms, Unarmed Martial Arts]
  promotion: 7
  promotion_dm: {int: 7}
  contacts: {kinds: [Government, Intelligence Community], foreign: 8}
  draft_exempt: true

idle_rich:
  name: Idle Rich
  about: "Ski, sail and travel. Stay out of uniform in the war, and your allowance doubles."
  kind: civilian
  needs: {scores: {chr: 8}}
  package: {Computer: 1, Riding: 1, Language: 1, Small Watercraft: 1, Snow Skiing: 1, Swimming: 1}
  picks: [Computer, Ground Vehicle (Motorcycle), Ground Vehicle (Wheeled), Riding, Instruction, Language, Persuasion, Small Arms (Rifle), Small Watercraft, Snow Skiing, Swimming]
  promotion: 7
  promotion_dm: {int: 7}
  contacts: {kinds: [Wealthy, Government], foreign: 6}
  doubles_allowance: true

journalist:
  name: Journalist
  aliases: [Reporter]
  about: "Ask awkward questions, and collect sources at home and abroad."
  kind: civilian
  needs: {schooling: [degree], or_scores: {chr: 7}}
  package: {Computer: 1, Interrogation: 2, Observation: 2, Persuasion: 1}
  picks: [Disguise, Ground Vehicle (Wheeled), Interrogation, Language, Observation, Persuasion, Stealth]
  promotion: 6
  promotion_dm: {edu: 7}
  contacts: {count: 2, kinds: [Government, Law Enforcement], foreign: 7}

manager:
  name: Manager
  about: "Run an office, and learn to get work out of people."
  kind: civilian
  needs: {schooling: [degree]}
  package: {Computer: 2, Leadership: 2, Persuasion: 2}
  picks: [Computer, Instruction, Leadership, Observation, Persuasion, Scrounging]
  promotion: 7
  promotion_dm: {edu: 6}
  contacts: {kinds: [Business, Government], foreign: 8}

mechanic:
  name: Mechanic
  about: "Keep engines turning, which every band of survivors needs."
  kind: civilian
  package: {Electronics: 1, Mechanic: 3, Metallurgy: 1}
  picks: [Aircraft Mechanic, Electronics, Ground Vehicle (Motorcycle), Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Intrusion, Mechanic, Metallurgy]
  promotion: 7
  promotion_dm: {chr: 6}
  contacts: {kinds: [Specialist (Mechanic), Specialist (Aircraft Mechanic), Specialist (Electronics), Specialist (Ground Vehicle), Specialist (Intrusion), Specialist (Metallurgy)], foreign: 10}

medical_doctor:
  name: Medical Doctor
  aliases: [Physician]
  about: "A grinding residency, then a practice. War makes you a captain, even if you have left."
  kind: civilian
  needs: {schooling: [medical]}
  package: {Computer: 1, Medical: 1, Observation: 1, Persuasion: 1}
  picks: [Computer, Leadership, Medical, Persuasion]
  promotion: 6
  promotion_dm: {edu: 7}
  contacts: {kinds: [Medical], foreign: 10}
  first_secondaries: 0
  secondaries: 2
  commission: {career: doctor, grade: 2, for_life: true}

registered_nurse:
  name: Registered Nurse
  about: "Train on the wards, with no degree needed. War makes you a lieutenant."
  kind: civilian
  needs: {scores: {edu: 5}}
  package: {Biology: 1, Chemistry: 1, Medical (Diagnosis): 3}
  picks: [Biology, Chemistry, Instruction, Medical, Persuasion, Scrounging]
  promotion: 6
  promotion_dm: {edu: 7}
  contacts: {count: 2, kinds: [Business, Medical], foreign: 9}
  first_secondaries: 0
  secondaries: 2
  # The book does not say which grade of lieutenant.
  commission: {career: nurse, grade: 0, unconfirmed: [grade]}

paramedic:
  name: Paramedic
  about: "Drive the ambulance, and keep people alive on the way."
  kind: civilian
  needs: {skills: {Medical: 2}, schooling: [technical]}
  package: {Biology: 1, Computer: 1, Ground Vehicle (Wheeled): 1, Medical (Trauma Aid): 1}
  picks: [Biology, Computer, Ground Vehicle (Wheeled), Language, Medical (Trauma Aid), Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {edu: 7}
  contacts: {kinds: [Medical], foreign: 10}

politician:
  name: Politician
  about: "Win votes and know everybody. You are safe from the draft while in office."
  kind: civilian
  needs: {scores: {chr: 8}}
  package: {Leadership: 2, Persuasion: 2}
  picks: [Instruction, Interrogation, Language, Leadership, Observation, Persuasion]
  promotion: 6
  promotion_dm: {chr: 7}
  contacts: {count: 3, kinds: [Journalist, Government, Military], foreign: 7}
  draft_exempt: true

prison:
  name: Prison
  about: "Where a caught criminal spends the next term. The record closes some doors."
  kind: civilian
  picks: [Armed Martial Arts, Disguise, Forgery, Intrusion, Scrounging, Unarmed Martial Arts]
  contacts: {count: 2, kinds: [Criminal]}
  prison: true
  # No number of levels is printed, so the term's usual picks apply.
  unconfirmed: [levels]

private_investigator:
  name: Private Investigator
  aliases: [Private Detective]
  about: "Tail people and dig up secrets for a fee."
  kind: civilian
  needs: {scores: {int: 5, chr: 5}}
  package: {Disguise: 1, Interrogation: 1, Observation: 2, Persuasion: 1, Small Arms (Pistol): 1}
  picks: [Armed Martial Arts, Disguise, Forgery, Interrogation, Intrusion, Observation, Persuasion, Small Arms (Pistol), Stealth, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {con: 7}
  contacts: {count: 2, kinds: [Criminal, Law Enforcement, Government], foreign: 9}

professor:
  name: Professor
  about: "Teach the subject of your doctorate, with long vacations."
  kind: civilian
  needs: {schooling: [phd]}
  package: {Instruction: 2, Language: 1, Persuasion: 1, Specialty: 1}
  picks: [Instruction, Language, Leadership, Observation, Persuasion, Specialty]
  promotion: 7
  promotion_dm: {edu: 7}
  contacts: {count: 2, kinds: [Academic, Government], foreign: 7}
  secondaries: 2

local_law_enforcement:
  name: State/Local Law Enforcement
  aliases: [Local Law Enforcement, State Law Enforcement, Police, Police Officer]
  about: "Walk a beat or drive a patrol car. Two terms steady your nerves."
  kind: civilian
  needs: {no_record: true}
  package: {Armed Martial Arts: 1, Interrogation: 1, Observation: 1, Small Arms (Pistol): 2}
  picks: [Armed Martial Arts, Computer, Instruction, Interrogation, Language, Observation, Small Arms, Stealth, Tracking, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {con: 7}
  contacts: {kinds: [Criminal], foreign: 10}
  streetwise: true

truck_driver:
  name: Truck Driver
  aliases: [Trucker]
  about: "Haul freight, and fix the rig at the roadside."
  kind: civilian
  needs: {scores: {agl: 4}}
  package: {Ground Vehicle (Wheeled): 2, Mechanic: 2, Navigation: 1}
  picks: [Armed Martial Arts, Ground Vehicle (Wheeled), Mechanic, Navigation, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {con: 7}
  contacts: {kinds: [Specialist (Mechanic), Law Enforcement]}
  secondaries: 2

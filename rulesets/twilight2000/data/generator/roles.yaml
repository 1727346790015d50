# What random characters set out to be. A step is a career's id, in the army unless a service
# comes first (navy/seaman). After a school, >army is the commission that it is to lead to.
# A road is passed over if it has a barred step, or an entry test that is out of reach.

rifleman:
  weight: 14
  attributes: [str, con, agl]
  skills: [Small Arms (Rifle), Autogun, Grenade Launcher, Observation, Unarmed Martial Arts, Survival, Tac Missile]
  war: [infantry_enlisted, infantry_officer]
  roads:
    - [infantry_enlisted]
    - [marines/infantry_enlisted]
    - [infantry_enlisted, airborne_enlisted]
    - [airborne_enlisted]
    - [mountain_enlisted]
    - [infantry_enlisted, infantry_enlisted, construction_worker]
    - [factory_worker, infantry_enlisted]
    - [criminal, foreign_legion/infantry_enlisted]

scout:
  weight: 7
  attributes: [str, agl, con, int]
  skills: [Stealth, Small Arms (Rifle), Observation, Tracking, Survival, Navigation, Climbing]
  war: [ranger_enlisted, mountain_enlisted, infantry_enlisted, infantry_officer]
  roads:
    - [airborne_enlisted, ranger_enlisted]
    - [ranger_enlisted]
    - [marines/infantry_enlisted, marines/sniper]
    - [marines/force_recon_enlisted]
    - [farmer, mountain_enlisted]

commando:
  weight: 4
  attributes: [con, str, agl, int]
  skills: [Small Arms (Rifle), Stealth, Swimming, Unarmed Martial Arts, Language, Combat Engineer, Observation]
  war: [special_forces_enlisted, ranger_enlisted, airborne_enlisted, infantry_enlisted]
  roads:
    - [airborne_enlisted, special_forces_enlisted]
    - [special_forces_enlisted]
    - [navy/seaman, navy/seal_enlisted]
    - [academy>army, special_forces_officer]
    - [academy>navy, navy/seal_officer]

tanker:
  weight: 7
  attributes: [str, agl, con]
  skills: [Heavy Gun, Ground Vehicle (Tracked), Autogun, Mechanic, Observation, Navigation]
  war: [armor_enlisted, armor_officer]
  roads:
    - [armor_enlisted]
    - [marines/armor_enlisted]
    - [armor_enlisted, truck_driver]
    - [construction_worker, armor_enlisted]

gunner:
  weight: 4
  attributes: [str, con, int]
  skills: [Heavy Artillery, Forward Observer, Autogun, Ground Vehicle (Tracked), Warhead, Electronics]
  war: [artillery_officer, artillery_enlisted]
  roads:
    - [artillery_enlisted]
    - [artillery_enlisted, factory_worker]
    - [undergraduate>army, artillery_officer]

engineer:
  weight: 6
  attributes: [con, edu, str]
  skills: [Combat Engineer, Construction, Excavation, Ground Vehicle (Tracked), Small Arms (Rifle), Swimming]
  war: [engineer_officer, engineer_enlisted]
  roads:
    - [engineer_enlisted]
    - [construction_worker, engineer_enlisted]
    - [construction_worker]
    - [academy>army, engineer_officer]
    - [undergraduate, graduate, civil_engineer]

medic:
  weight: 8
  attributes: [edu, agl, int]
  skills: [Medical (Trauma Aid), Medical (Diagnosis), Biology, Scrounging, Ground Vehicle (Wheeled), Chemistry]
  war: [nurse, medic]
  roads:
    - [medic]
    - [technical_school, paramedic]
    - [medic, technical_school, paramedic]
    - [registered_nurse]
    - [technical_school, medic]

doctor:
  weight: 3
  attributes: [edu, int, agl]
  skills: [Medical (Surgery), Medical (Diagnosis), Biology, Chemistry, Persuasion, Medical (Trauma Aid)]
  war: [doctor, medic]
  roads:
    - [undergraduate, medical_school, medical_doctor]
    - [undergraduate, medical_school, doctor]

mechanic:
  weight: 8
  attributes: [str, int, agl]
  skills: [Mechanic, Machinist, Scrounging, Electronics, Ground Vehicle (Wheeled), Gunsmith, Aircraft Mechanic]
  war: [support_enlisted, support_officer]
  roads:
    - [support_enlisted]
    - [technical_school, mechanic]
    - [mechanic, support_enlisted]
    - [aviation_enlisted]
    - [air_force/airman, mechanic]
    - [navy/seaman, navy/seaman, factory_worker]
    - [truck_driver]

officer:
  weight: 9
  attributes: [chr, int, edu, str]
  skills: [Leadership, Persuasion, Navigation, Small Arms (Rifle), Observation, Forward Observer, Language]
  war: [infantry_officer, armor_officer, infantry_enlisted]
  roads:
    - [academy>army, infantry_officer]
    - [academy>army, armor_officer]
    - [academy>army, airborne_officer, ranger_officer]
    - [academy>navy, marines/infantry_officer]
    - [academy>navy, navy/naval_officer]
    - [undergraduate>army, infantry_officer]
    - [undergraduate>army, support_officer, manager]
    - [undergraduate>army, manager]

pilot:
  weight: 3
  attributes: [agl, int, edu]
  skills: [Pilot, Navigation, Observation, Small Arms (Pistol), Survival, Aircraft Mechanic]
  war: [aviation_officer, aviation_enlisted]
  roads:
    - [undergraduate>army, aviation_officer]
    - [academy>air_force, air_force/pilot]
    - [undergraduate>navy, navy/naval_aviator]
    - [technical_school, commercial_pilot]

spy:
  weight: 4
  attributes: [int, chr, edu]
  skills: [Language, Interrogation, Observation, Disguise, Small Arms (Pistol), Persuasion, Forgery, Intrusion]
  war: [intelligence_officer, intelligence_enlisted]
  roads:
    - [undergraduate, government_agent]
    - [undergraduate>army, intelligence_officer]
    - [undergraduate>army, intelligence_officer, government_agent]

police:
  weight: 4
  attributes: [int, str, chr]
  skills: [Small Arms (Pistol), Observation, Interrogation, Unarmed Martial Arts, Tracking, Stealth]
  war: [infantry_enlisted, infantry_officer]
  roads:
    - [local_law_enforcement]
    - [infantry_enlisted, local_law_enforcement]
    - [local_law_enforcement, local_law_enforcement, private_investigator]
    - [undergraduate, law_school, federal_law_enforcement]

rogue:
  weight: 3
  attributes: [agl, int, str]
  skills: [Intrusion, Stealth, Scrounging, Small Arms (Pistol), Forgery, Armed Martial Arts, Disguise]
  war: [infantry_enlisted, support_enlisted]
  roads:
    - [criminal]
    - [mechanic, criminal]

farmer:
  weight: 3
  attributes: [con, int, str]
  skills: [Farming, Survival, Tracking, Riding, Small Arms (Rifle), Mechanic, Observation]
  war: [mountain_enlisted, infantry_enlisted]
  roads:
    - [farmer]
    - [infantry_enlisted, farmer]

talker:
  weight: 4
  attributes: [chr, int, edu]
  skills: [Persuasion, Language, Observation, Leadership, Interrogation, Disguise]
  war: [intelligence_officer, support_officer, support_enlisted]
  roads:
    - [undergraduate, journalist]
    - [entertainer]
    - [idle_rich, politician]
    - [undergraduate, law_school, attorney, politician]

scholar:
  weight: 2
  attributes: [edu, int]
  skills: [Chemistry, Computer, Electronics, Biology, Instruction, Language, Metallurgy]
  war: [support_officer, support_enlisted]
  roads:
    - [undergraduate, graduate, graduate, professor]
    - [technical_school, computer_operator]

# With no road, and so the likeliest to try a career that house rules add.
drifter:
  weight: 7
  attributes: [con, str, int]
  skills: [Scrounging, Small Arms (Rifle)]

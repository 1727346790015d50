# What a character sets out to be, with its weight in each role that it can fill.
# A step is a career's id, in the army unless a service
# comes first (navy/seaman). After a school, >army is the commission that it is to lead to.
# A road is passed over if it has a barred step, or an entry test that is out of reach.

rifleman:
  roles: {shooter: 24}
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
  roles: {infiltrator: 20, shooter: 3}
  attributes: [str, agl, con, int]
  skills: [Stealth, Small Arms (Rifle), Observation, Tracking, Survival, Navigation, Climbing]
  war: [ranger_enlisted, mountain_enlisted, infantry_enlisted, infantry_officer]
  roads:
    - [airborne_enlisted, ranger_enlisted]
    - [ranger_enlisted]
    - [marines/force_recon_enlisted]
    - [marines/sniper]
    - [academy>army, ranger_officer]

commando:
  roles: {shooter: 6, infiltrator: 3}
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
  roles: {driver: 14}
  attributes: [str, agl, con]
  skills: [Ground Vehicle (Tracked), Heavy Gun, Autogun, Mechanic, Observation, Navigation]
  war: [armor_enlisted, armor_officer]
  roads:
    - [armor_enlisted]
    - [marines/armor_enlisted]
    - [armor_enlisted, truck_driver]
    - [construction_worker, armor_enlisted]

gunner:
  roles: {shooter: 3}
  attributes: [str, con, int]
  skills: [Heavy Artillery, Forward Observer, Autogun, Ground Vehicle (Tracked), Warhead, Electronics]
  war: [artillery_officer, artillery_enlisted]
  roads:
    - [artillery_enlisted]
    - [artillery_enlisted, factory_worker]
    - [undergraduate>army, artillery_officer]

engineer:
  roles: {technician: 12}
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
  roles: {medic: 20}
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
  roles: {medic: 8}
  attributes: [edu, int, agl]
  skills: [Medical (Surgery), Medical (Diagnosis), Biology, Chemistry, Persuasion, Medical (Trauma Aid)]
  war: [doctor, medic]
  roads:
    - [undergraduate, medical_school, medical_doctor]
    - [undergraduate, medical_school, doctor]

mechanic:
  roles: {technician: 20}
  attributes: [str, int, agl]
  skills: [Mechanic, Machinist, Scrounging, Electronics, Ground Vehicle (Wheeled), Gunsmith, Aircraft Mechanic]
  war: [support_enlisted, support_officer]
  roads:
    - [support_enlisted]
    - [technical_school, mechanic]
    - [mechanic, support_enlisted]
    - [aviation_enlisted]
    - [aviation_enlisted, support_enlisted]
    - [air_force/airman, mechanic]
    - [navy/seaman, navy/seaman, factory_worker]

officer:
  roles: {face: 16}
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

trucker:
  roles: {driver: 14}
  attributes: [agl, str, int]
  skills: [Ground Vehicle (Wheeled), Mechanic, Navigation, Scrounging, Small Arms (Rifle)]
  war: [support_enlisted, armor_enlisted, armor_officer]
  roads:
    - [truck_driver]
    - [support_enlisted]
    - [support_enlisted, truck_driver]
    - [support_enlisted, armor_enlisted]
    - [truck_driver, support_enlisted]

pilot:
  roles: {driver: 8}
  attributes: [agl, int, edu]
  skills: [Pilot, Navigation, Observation, Small Arms (Pistol), Survival, Aircraft Mechanic]
  war: [aviation_officer, aviation_enlisted]
  roads:
    - [undergraduate>army, aviation_officer]
    - [academy>air_force, air_force/pilot]
    - [undergraduate>navy, navy/naval_aviator]
    - [technical_school, commercial_pilot]

spy:
  roles: {analyst: 10, face: 4}
  attributes: [int, chr, edu]
  skills: [Language, Interrogation, Observation, Disguise, Small Arms (Pistol), Persuasion, Forgery, Intrusion]
  war: [intelligence_officer, intelligence_enlisted]
  roads:
    - [undergraduate, government_agent]
    - [undergraduate>army, intelligence_officer]
    - [undergraduate>army, intelligence_officer, government_agent]

police:
  roles: {shooter: 4}
  attributes: [int, str, chr]
  skills: [Small Arms (Pistol), Observation, Interrogation, Unarmed Martial Arts, Tracking, Stealth]
  war: [infantry_enlisted, infantry_officer]
  roads:
    - [local_law_enforcement]
    - [infantry_enlisted, local_law_enforcement]

investigator:
  roles: {analyst: 12}
  attributes: [int, edu, chr]
  skills: [Observation, Interrogation, Computer, Language, Small Arms (Pistol), Tracking]
  war: [intelligence_officer, intelligence_enlisted]
  roads:
    - [undergraduate, journalist]
    - [local_law_enforcement, private_investigator]
    - [undergraduate, law_school, federal_law_enforcement]

rogue:
  roles: {infiltrator: 8}
  attributes: [agl, str, con, int]
  skills: [Intrusion, Stealth, Scrounging, Small Arms (Pistol), Forgery, Armed Martial Arts, Disguise]
  war: [ranger_enlisted, infantry_enlisted]
  roads:
    - [criminal]

farmer:
  roles: {technician: 2}
  attributes: [con, int, str]
  skills: [Farming, Survival, Tracking, Riding, Small Arms (Rifle), Mechanic, Observation]
  war: [mountain_enlisted, infantry_enlisted]
  roads:
    - [farmer]
    - [infantry_enlisted, farmer]

talker:
  roles: {face: 12}
  attributes: [chr, int, edu]
  skills: [Persuasion, Language, Observation, Leadership, Interrogation, Disguise]
  war: [intelligence_officer, support_officer, support_enlisted]
  roads:
    - [undergraduate, manager]
    - [entertainer]
    - [idle_rich, politician]
    - [undergraduate, law_school, attorney, politician]

scholar:
  roles: {analyst: 8}
  attributes: [edu, int]
  skills: [Chemistry, Computer, Electronics, Biology, Instruction, Language, Metallurgy]
  war: [support_officer, support_enlisted]
  roads:
    - [undergraduate, graduate, graduate, professor]
    - [technical_school, computer_operator]

# With no road, and so the likeliest to try a career that house rules add.
drifter:
  roles: {shooter: 2, face: 1, infiltrator: 1, technician: 2, medic: 1, driver: 1, analyst: 1}
  attributes: [con]
  skills: []

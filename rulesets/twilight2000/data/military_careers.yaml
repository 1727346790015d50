# Military Occupations, as the United States has them. services.yaml says who offers each,
# and armies.yaml how other nations differ. A unit's name alone means its enlisted career, but Doctor,
# Nurse, Pilot and Engineer are nobody's alias: each could as well be a civilian.

# Army

armor_enlisted:
  name: Armor (enlisted)
  aliases: [Enlisted Armor, Armor, Tanker]
  about: "Crew a tank or a scout vehicle."
  kind: military
  arm: armor
  package: {Autogun: 1, Ground Vehicle (Tracked): 2, Heavy Gun: 2}
  picks: [Autogun, Ground Vehicle (Tracked), Heavy Gun, Hovercraft, Mechanic, Navigation, Observation, Small Arms, Stealth, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}

armor_officer:
  name: Armor (officer)
  about: "Command tanks from the turret."
  kind: military
  arm: armor
  officer: true
  package: {Autogun: 1, Ground Vehicle (Tracked): 1, Heavy Gun: 1, Leadership: 1, Navigation: 1, Persuasion: 1}
  picks: [Autogun, Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Heavy Gun, Hovercraft, Leadership, Mechanic, Navigation, Observation, Persuasion, Small Arms (Pistol), Small Arms (Rifle), Stealth, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}

artillery_enlisted:
  name: Artillery (enlisted)
  aliases: [Enlisted Artillery, Artillery]
  about: "Load and lay the big guns."
  kind: military
  arm: artillery
  needs: {scores: {str: 5}}
  package: {Autogun: 1, Ground Vehicle (Tracked): 1, Heavy Artillery: 2}
  picks: [Autogun, Computer, Electronics, Forward Observer, Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Heavy Artillery, Warhead]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}

artillery_officer:
  name: Artillery (officer)
  about: "Run a battery, and bring its shells down on a map reference."
  kind: military
  arm: artillery
  officer: true
  needs: {scores: {int: 5}}
  package: {Autogun: 1, Forward Observer: 1, Heavy Artillery: 2, Navigation: 2}
  picks: [Autogun, Computer, Electronics, Forward Observer, Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Heavy Artillery, Leadership, Persuasion, Warhead]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}

aviation_enlisted: &aviation_enlisted
  name: Aviation (enlisted)
  aliases: [Enlisted Aviation, Aviation]
  about: "Keep the helicopters fit to fly."
  kind: military
  arm: aviation
  package: {Aircraft Mechanic: 2, Electronics: 2, Mechanic: 1}
  picks: [Aircraft Mechanic, Electronics, Ground Vehicle (Wheeled), Machinist, Mechanic, Pilot, Scrounging, Small Arms, Warhead]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 9}
  initiative: -1

aviation_officer:
  name: Aviation (officer)
  aliases: [Aircraft Pilot (officer), Helicopter Pilot]
  about: "Fly helicopters low over the front."
  kind: military
  arm: aviation
  officer: true
  needs: {scores: {agl: 6}}
  package: {Navigation: 2, Parachute: 1, Pilot (Rotary Wing): 3, Survival: 1}
  picks: [Aircraft Mechanic, Ground Vehicle (Wheeled), Leadership, Meteorology, Navigation, Observation, Parachute, Persuasion, Pilot, Small Arms (Pistol), Survival]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}

engineer_enlisted:
  name: Engineer (enlisted)
  aliases: [Enlisted Engineer, Combat Engineer]
  about: "Dig in, clear mines and blow bridges. You keep a demolitions kit."
  kind: military
  arm: engineer
  package: {Combat Engineer: 2, Construction: 1, Excavation: 1}
  picks: [Autogun, Combat Engineer, Construction, Excavation, Grenade Launcher, Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Observation, Scuba, Small Arms, Small Watercraft, Swimming]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military, Specialist (Combat Engineer)], foreign: 8}

engineer_officer:
  name: Engineer (officer)
  about: "Plan crossings, defenses and demolitions. You keep a demolitions kit."
  kind: military
  arm: engineer
  officer: true
  needs: {skills: {Construction: 2}}
  package: {Combat Engineer: 2, Leadership: 1, Persuasion: 1, Navigation: 1}
  picks: [Autogun, Combat Engineer, Construction, Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Metallurgy, Navigation, Observation, Scuba, Small Arms, Small Watercraft, Swimming]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Government, Military, Specialist (Combat Engineer), Specialist (Construction)], foreign: 7}

infantry_enlisted:
  name: Infantry (enlisted)
  aliases: [Enlisted Infantry, Infantry, Infantryman, Rifleman]
  about: "Carry a rifle and hold the ground. Anyone may join."
  kind: military
  arm: infantry
  package: {Small Arms: 2, Grenade Launcher: 1, Unarmed Martial Arts: 1}
  picks: [Autogun, Forward Observer, Grenade Launcher, Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Small Arms, Survival, Tac Missile, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}

infantry_officer:
  name: Infantry (officer)
  about: "Lead riflemen from the front."
  kind: military
  arm: infantry
  officer: true
  package: {Leadership: 1, Navigation: 1, Persuasion: 1, Small Arms: 1}
  picks: [Autogun, Forward Observer, Grenade Launcher, Ground Vehicle (Tracked), Ground Vehicle (Wheeled), Leadership, Navigation, Persuasion, Small Arms, Tac Missile, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}

airborne_enlisted:
  name: Airborne (enlisted)
  aliases: [Enlisted Airborne, Airborne, Paratrooper]
  about: "Jump into battle, and fight with what you carry."
  kind: military
  arm: infantry
  needs: {scores: {str+agl+con: 15}}
  package: {Navigation: 1, Parachute: 2, Small Arms: 2, Unarmed Martial Arts: 1}
  picks: [Autogun, Forward Observer, Grenade Launcher, Ground Vehicle (Wheeled), Navigation, Parachute, Small Arms, Stealth, Survival, Tac Missile, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}
  initiative: 1

airborne_officer:
  name: Airborne (officer)
  about: "Go first out of the door, and rally the paratroopers on the ground."
  kind: military
  arm: infantry
  officer: true
  needs: {scores: {str+agl+con: 14}}
  package: {Leadership: 1, Navigation: 1, Parachute: 2, Small Arms: 2}
  picks: [Autogun, Forward Observer, Grenade Launcher, Leadership, Navigation, Parachute, Persuasion, Small Arms, Stealth, Survival, Tac Missile, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}
  initiative: 1

mountain_enlisted:
  name: Mountain Infantry (enlisted)
  aliases: [Enlisted Mountain Infantry, Mountain Infantry, Mountain (enlisted)]
  about: "Fight on ropes and skis, where vehicles cannot go."
  kind: military
  arm: infantry
  needs: {scores: {str+agl: 10}}
  package: {Climbing: 2, Small Arms: 2, Snow Skiing: 1}
  picks: [Autogun, Climbing, Forward Observer, Grenade Launcher, Small Arms, Snow Skiing, Survival, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military, Specialist (Climbing)], foreign: 8}

mountain_officer:
  name: Mountain Infantry (officer)
  aliases: [Mountain Officer]
  about: "Take troops over rock and snow."
  kind: military
  arm: infantry
  officer: true
  package: {Climbing: 2, Leadership: 1, Navigation: 1, Snow Skiing: 1}
  picks: [Autogun, Climbing, Forward Observer, Grenade Launcher, Leadership, Navigation, Persuasion, Small Arms, Snow Skiing, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military, Specialist (Climbing)], foreign: 7}

ranger_enlisted:
  name: Ranger (enlisted)
  aliases: [Enlisted Ranger, Ranger]
  about: "Raid and ambush with the pick of the light infantry."
  kind: military
  arm: infantry
  needs: {scores: {str+agl+con: 17}}
  package: {Parachute: 2, Small Arms: 2, Stealth: 2, Unarmed Martial Arts: 1}
  picks: [Armed Martial Arts, Autogun, Climbing, Grenade Launcher, Navigation, Observation, Parachute, Small Arms, Snow Skiing, Stealth, Survival, Swimming, Thrown Weapon, Tracking, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}
  initiative: 1

ranger_officer:
  name: Ranger (officer)
  about: "Plan the raid, then lead it."
  kind: military
  arm: infantry
  officer: true
  needs: {scores: {str+agl+con: 16}}
  package: {Leadership: 2, Navigation: 2, Parachute: 1, Small Arms: 2, Stealth: 1}
  picks: [Armed Martial Arts, Autogun, Climbing, Forward Observer, Grenade Launcher, Leadership, Navigation, Observation, Parachute, Persuasion, Small Arms, Snow Skiing, Stealth, Survival, Swimming, Tracking, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}
  initiative: 1

medic:
  name: Medic
  aliases: [Enlisted Medic, Medic (enlisted), Combat Medic]
  about: "Reach the wounded first, and drive them out."
  kind: military
  arm: medical
  needs: {scores: {edu: 6}}
  package: {Medical (Trauma Aid): 3, Ground Vehicle (Wheeled): 2}
  picks: [Biology, Chemistry, Ground Vehicle (Wheeled), Medical, Scrounging, Small Arms, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}

nurse:
  name: Nurse (officer)
  aliases: [Officer (Nurse), Army Nurse, Military Nurse]
  about: "Run a ward in a field hospital."
  kind: military
  arm: medical
  officer: true
  needs: {skills: {Medical: 3}, schooling: [degree]}
  package: {Medical (Trauma Aid): 2, Biology: 1, Chemistry: 1}
  picks: [Ground Vehicle (Wheeled), Medical, Biology, Chemistry, Scrounging, Instruction, Persuasion]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {count: 2, kinds: [Military, Medical], foreign: 7}

doctor:
  name: Doctor (officer)
  aliases: [Officer (Doctor), Army Doctor, Military Doctor]
  about: "Operate on the wounded just behind the line."
  kind: military
  arm: medical
  officer: true
  needs: {schooling: [medical]}
  package: {Medical (Surgery): 3, Leadership: 1}
  picks: [Medical, Biology, Chemistry, Persuasion, Leadership]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {count: 2, kinds: [Military, Medical], foreign: 7}

support_enlisted: &support_enlisted
  name: Support (enlisted)
  aliases: [Enlisted Support, Support]
  about: "Drive, repair and supply, well behind the shooting."
  kind: military
  arm: support
  package: {Ground Vehicle (Wheeled): 2, Mechanic: 2}
  picks: [Computer, Electronics, Ground Vehicle (Wheeled), Gunsmith, Hovercraft, Instruction, Language, Machinist, Mechanic, Metallurgy, Scrounging, Small Watercraft, Warhead]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}
  initiative: -1

support_officer:
  name: Support (officer)
  about: "See that food, fuel and ammunition arrive."
  kind: military
  arm: support
  officer: true
  package: {Computer: 1, Persuasion: 2}
  picks: [Computer, Electronics, Ground Vehicle (Wheeled), Instruction, Hovercraft, Language, Leadership, Persuasion, Scrounging, Warhead]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}
  initiative: -1

intelligence_enlisted:
  <<: *support_enlisted
  name: Military Intelligence (enlisted)
  aliases: [Enlisted Military Intelligence, Military Intelligence, Enlisted Intelligence, Intelligence (enlisted)]
  about: "Staff an intelligence unit. The training is the same as in Support."
  arm: intelligence
  shares: support_enlisted

intelligence_officer:
  name: Military Intelligence (officer)
  aliases: [Intelligence Officer]
  about: "Question prisoners, and piece together what the enemy will do."
  kind: military
  arm: intelligence
  officer: true
  needs: {scores: {int: 7}}
  package: {Language: 2, Interrogation: 2, Persuasion: 1}
  picks: [Disguise, Forgery, Interrogation, Language, Intrusion, Unarmed Martial Arts, Observation, Persuasion, Small Arms, Stealth, Thrown Weapon]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military, Intelligence Community], foreign: 6}
  initiative: -1

special_forces_enlisted: &special_forces_enlisted
  name: Special Forces (enlisted)
  aliases: [Enlisted Special Forces, Special Forces, Green Beret]
  about: "Live and fight among partisans, far from any help. You need a foreign language."
  kind: military
  arm: special_forces
  needs: {scores: {str+agl+con: 18}, skills: {Language: 2}}
  package: {Autogun: 1, Parachute: 2, Small Arms: 2, Survival: 1, Unarmed Martial Arts: 2}
  picks: [Acrobatics, Armed Martial Arts, Autogun, Forward Observer, Grenade Launcher, Instruction, Interrogation, Language, Leadership, Medical, Navigation, Observation, Parachute, Persuasion, Small Arms, Stealth, Survival, Swimming, Tac Missile, Thrown Weapon, Tracking, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {count: 2, kinds: [Military, Intelligence Community], foreign: 6}
  initiative: 1

special_forces_officer:
  <<: *special_forces_enlisted
  name: Special Forces (officer)
  aliases: [Green Beret Officer]
  about: "Command a small team among partisans. You need a foreign language."
  officer: true
  promotion: 7
  shares: special_forces_enlisted

# Marines, who also have most of the army's careers

force_recon_enlisted:
  name: Force Recon (enlisted)
  aliases: [Enlisted Force Recon, Force Recon]
  about: "Slip ashore ahead of the landing, and watch."
  kind: military
  arm: infantry
  needs: {scores: {str+agl+con: 17}}
  package: {Observation: 1, Parachute: 1, Small Watercraft: 1, Stealth: 2, Unarmed Martial Arts: 1}
  picks: [Autogun, Climbing, Grenade Launcher, Navigation, Observation, Parachute, Scuba, Small Arms, Small Watercraft, Stealth, Survival, Swimming, Thrown Weapon, Tracking, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}
  initiative: 1

force_recon_officer:
  name: Force Recon (officer)
  about: "Lead the marines' deep scouting patrols."
  kind: military
  arm: infantry
  officer: true
  needs: {scores: {str+agl+con: 17}}
  package: {Leadership: 1, Navigation: 1, Observation: 1, Parachute: 1, Stealth: 2, Unarmed Martial Arts: 1}
  picks: [Autogun, Climbing, Forward Observer, Grenade Launcher, Leadership, Navigation, Observation, Parachute, Persuasion, Scuba, Small Arms, Small Watercraft, Stealth, Survival, Swimming, Tracking, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}
  initiative: 1

sniper:
  name: Sniper
  aliases: [Enlisted Sniper, Sniper (enlisted)]
  about: "Lie hidden for days to take one shot."
  kind: military
  arm: infantry
  needs: {scores: {str+agl+con: 19}}
  package: {Observation: 1, Small Arms: 3, Stealth: 2, Survival: 1}
  picks: [Autogun, Climbing, Navigation, Observation, Small Arms, Stealth, Thrown Weapon, Tracking, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}
  initiative: 1

# Navy

seaman:
  name: Seaman
  aliases: [Enlisted Seaman, Seaman (enlisted), Sailor]
  about: "Tend a warship's guns and machinery."
  kind: military
  package: {Autogun: 2, Electronics: 1, Mechanic: 2}
  picks: [Autogun, Computer, Electronics, Grenade Launcher, Heavy Artillery, Hovercraft, Language, Machinist, Mechanic, Medical, Scrounging, Small Arms, Small Watercraft, Swimming, Warhead]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military], foreign: 8}

naval_officer:
  name: Naval Officer
  aliases: [Navy Officer]
  about: "Stand watch on the bridge, and plot the course."
  kind: military
  officer: true
  package: {Autogun: 1, Leadership: 1, Navigation: 2}
  picks: [Autogun, Hovercraft, Instruction, Leadership, Mechanic, Metallurgy, Navigation, Persuasion, Scuba, Small Arms, Small Watercraft, Swimming]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Military], foreign: 7}

naval_aviator:
  name: Naval Aviator
  aliases: [Naval Aviator (officer), Navy Pilot]
  about: "Fly for the fleet. It takes superb reflexes."
  kind: military
  officer: true
  needs: {scores: {agl: 8}}
  package: {Navigation: 1, Parachute: 1, Pilot: 6, Survival: 1}
  picks: [Aircraft Mechanic, Instruction, Leadership, Meteorology, Navigation, Observation, Parachute, Persuasion, Pilot, Small Arms]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 3, kinds: [Military, Specialist (Pilot)], foreign: 7}

seal_enlisted:
  name: SEAL (enlisted)
  aliases: [Enlisted SEAL, SEAL]
  about: "Come out of the water at night with explosives."
  kind: military
  needs: {scores: {str+agl+con: 15}}
  package: {Combat Engineer: 1, Parachute: 1, Scuba: 1, Small Arms: 1, Small Watercraft: 1, Swimming: 1, Unarmed Martial Arts: 2}
  picks: [Acrobatics, Autogun, Combat Engineer, Grenade Launcher, Navigation, Observation, Parachute, Scuba, Small Arms, Small Watercraft, Stealth, Survival, Swimming, Unarmed Martial Arts]
  promotion: 6
  promotion_dm: {int: 7}
  contacts: {kinds: [Military, Intelligence Community], foreign: 8}
  initiative: 1

seal_officer:
  name: SEAL (officer)
  about: "Lead a team of the navy's frogmen."
  kind: military
  officer: true
  needs: {scores: {str+agl+con: 15}}
  package: {Combat Engineer: 1, Leadership: 1, Navigation: 1, Scuba: 1, Small Arms: 1, Small Watercraft: 1, Swimming: 1, Unarmed Martial Arts: 1}
  picks: [Acrobatics, Autogun, Combat Engineer, Grenade Launcher, Leadership, Navigation, Observation, Parachute, Persuasion, Scuba, Small Arms, Small Watercraft, Stealth, Survival, Swimming]
  promotion: 7
  promotion_dm: {int: 7}
  contacts: {count: 2, kinds: [Military, Intelligence Community], foreign: 7}
  initiative: 1

# Air force

airman:
  <<: *aviation_enlisted
  name: Airman
  aliases: [Enlisted Airman, Airman (enlisted)]
  about: "Service jets on the flight line. The training is the same as in army aviation."
  arm: ""
  shares: aviation_enlisted

pilot:
  name: Pilot (officer)
  aliases: [Air Force Pilot]
  about: "Fly fighters, bombers or transports."
  kind: military
  officer: true
  needs: {scores: {agl: 6}}
  package: {Navigation: 2, Parachute: 1, Pilot: 4}
  picks: [Aircraft Mechanic, Instruction, Leadership, Meteorology, Navigation, Observation, Parachute, Persuasion, Pilot, Small Arms, Survival]
  promotion: 6
  promotion_dm: {int: 7}
  academy_dm: true
  contacts: {count: 2, kinds: [Specialist (Pilot)], foreign: 7}

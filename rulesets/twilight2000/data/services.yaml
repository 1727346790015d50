# The armed services. `basic` is basic training, and a level of 0 is still a skill.

army:
  name: Army
  aliases: [US Army, United States Army]
  about: "The ground forces: open to anyone, with the widest choice of careers."
  basic: &army_basic {Armed Martial Arts: 0, Autogun: 0, Grenade Launcher: 0, Ground Vehicle (Wheeled): 1, Small Arms (Rifle): 2, Swimming: 1, Tac Missile: 0, Thrown Weapon: 1, Unarmed Martial Arts: 1}
  ranks: us_army
  careers: [
    armor_enlisted, armor_officer,
    artillery_enlisted, artillery_officer,
    aviation_enlisted, aviation_officer,
    engineer_enlisted, engineer_officer,
    infantry_enlisted, infantry_officer,
    airborne_enlisted, airborne_officer,
    mountain_enlisted, mountain_officer,
    ranger_enlisted, ranger_officer,
    medic, nurse, doctor,
    intelligence_enlisted, intelligence_officer,
    special_forces_enlisted, special_forces_officer,
    support_enlisted, support_officer,
  ]

marines:
  name: Marines
  aliases: [Marine, Marine Corps, US Marines, USMC]
  about: "Seaborne assault troops. They take only the fit, and teach them to shoot well."
  needs: {scores: {str+agl+con: 15}, no_record: true}
  basic: {Armed Martial Arts: 0, Autogun: 0, Grenade Launcher: 0, Ground Vehicle (Wheeled): 1, Small Arms: 3, Swimming: 1, Tac Missile: 0, Thrown Weapon: 1, Unarmed Martial Arts: 1}
  ranks: us_marines
  careers: [
    armor_enlisted, armor_officer,
    artillery_enlisted, artillery_officer,
    aviation_enlisted, aviation_officer,
    engineer_enlisted, engineer_officer,
    infantry_enlisted, infantry_officer,
    mountain_enlisted, mountain_officer,
    force_recon_enlisted, force_recon_officer, sniper,
    medic, nurse, doctor,
    intelligence_enlisted, intelligence_officer,
    support_enlisted, support_officer,
  ]

navy:
  name: Navy
  aliases: [Naval, US Navy, USN]
  about: "Sailors, carrier pilots and frogmen."
  basic: {Autogun: 0, Small Arms: 1, Small Watercraft: 1, Swimming: 1, Unarmed Martial Arts: 1}
  ranks: us_navy
  careers: [seaman, naval_officer, naval_aviator, seal_enlisted, seal_officer]

air_force:
  name: Air Force
  aliases: [US Air Force, USAF]
  about: "Pilots, and the ground crews who keep them flying."
  basic: {Autogun: 0, Ground Vehicle (Wheeled): 1, Small Arms: 1, Swimming: 1, Unarmed Martial Arts: 1}
  ranks: us_air_force
  careers: [airman, pilot]

# France's, so its careers are as that army has them, whatever the recruit's nationality.
foreign_legion:
  name: Foreign Legion
  aliases: [French Foreign Legion, Legion]
  about: "France's regiments of foreigners, which anyone from any country may join."
  basic: *army_basic
  ranks: france
  careers: [
    armor_enlisted, armor_officer,
    artillery_enlisted, artillery_officer,
    infantry_enlisted, infantry_officer,
    airborne_enlisted, airborne_officer,
    ranger_enlisted, ranger_officer,
  ]

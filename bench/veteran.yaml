format: 1
system: twilight2000
name: Curtis Ferrante
nationality: American
gender: male
attributes: {STR: 7, AGL: 6, CON: 7, INT: 4, EDU: 4, CHR: 4}
background:
  - Tracking
  - Unarmed Martial Arts
  - Survival
  - Farming
terms:
  - career: Airborne (enlisted)
    service: Army
    package: [Small Arms (Rifle)]
    secondary: [STR]
  - career: Airborne (enlisted)
    service: Army
    picks: [Stealth, Grenade Launcher 2, Small Arms (Rifle), Autogun]
    secondary: [CON]
  - career: Airborne (enlisted)
    service: Army
    picks: [Autogun 2, Unarmed Martial Arts, Stealth]
    secondary: [STR]
  - career: Airborne (enlisted)
    service: Army
    picks: [Autogun, Grenade Launcher, Survival]
    secondary: [Unarmed Martial Arts]
  - career: Airborne (enlisted)
    service: Army
    picks: [Autogun, Ground Vehicle (Wheeled)]
    secondary: [CON]
  - career: Airborne (enlisted)
    service: Army
    picks: [Autogun]
    secondary: [Small Arms (Rifle)]
    promotion: [Small Arms (Rifle)]
  - career: Airborne (enlisted)
    service: Army
    picks: [Survival]
    secondary: [Survival]
    promotion: [Autogun]
  - career: Airborne (enlisted)
    service: Army
    picks: [Tac Missile]
    secondary: [Small Arms (Rifle)]
    promotion: [Tac Missile]
  - career: Airborne (enlisted)
    service: Army
    picks: [Grenade Launcher]
    secondary: [Survival]
    promotion: [Grenade Launcher]
  - career: Airborne (enlisted)
    service: Army
    picks: [Grenade Launcher, Tac Missile]
    promotion: [Ground Vehicle (Wheeled), Parachute]
dice:
  languages: [7, 5, 1]
  term_1_promotion: 3
  term_1_contacts: 3
  term_1_war: 10
  term_2_promotion: 1
  term_2_contacts: 2
  term_2_war: 10
  term_3_promotion: 7
  term_3_contacts: 1
  term_3_war: 10
  term_4_promotion: 3
  term_4_contacts: 4
  term_4_war: 10
  term_4_aging_agl: 6
  term_5_promotion: 5
  term_5_contacts: 4
  term_5_war: 10
  term_5_aging_agl: 2
  term_6_promotion: 6
  term_6_contacts: 10
  term_6_war: 10
  term_6_aging_agl: 4
  term_6_aging_str: 3
  term_7_promotion: 9
  term_7_contacts: 1
  term_7_war: 10
  term_7_aging_agl: 2
  term_7_aging_str: 5
  term_8_promotion: 7
  term_8_contacts: 8
  term_8_war: 10
  term_8_aging_agl: 4
  term_8_aging_str: 6
  term_8_aging_con: 10
  term_9_promotion: 8
  term_9_contacts: 1
  term_9_war: 1
  term_9_aging_agl: 3
  term_9_aging_str: 9
  term_9_aging_con: 9
  term_10_promotion: 6
  term_10_contacts: 7
  term_10_aging_agl: 8
  term_10_aging_str: 6
  term_10_aging_con: 9
  initiative: 6
  rads: [2, 3, 3, 1, 1, 4, 5, 6, 6, 3, 4, 6, 5, 6]
contact_names: {term_10_contact_1: Terrence Hargis, term_1_contact_1: Stacy Goodloe, term_8_contact_1: Stuart Thackray (English)}
weapon: M249
gear:
  - {name: Personal Medical Kit, quantity: 2}
  - Radio, 0.5km Hand
  - Knife
  - IR Goggles
  - {name: 5.56mm N 30-round magazine, quantity: 6}
  - {name: 5.56mm N, quantity: 840, stowed: true}
  - {name: Fragmentation Grenade, quantity: 4}
  - {name: M72A1 LAW, stowed: true}
  - {name: 'Food, MRE or Equivalent', quantity: 21, stowed: true}
  - {name: Parka, stowed: true}
  - {name: Hatchet, stowed: true}
  - {name: 'Jerrycan, 20-Liter', stowed: true}
  - {name: 'Tent, 4-Man', stowed: true}
  - {name: Chemical Defense Suit, stowed: true}
description: A paratrooper from Tulsa, with 36 years in uniform when the war came. Never once sick, he winds a dead friend's watch each morning.

format: 1
system: twilight2000
name: Shane Odell
nationality: American
gender: male
attributes: {STR: 8, AGL: 7, CON: 4, INT: 6, EDU: 4, CHR: 3}
background:
  - Riding
  - Ground Vehicle (Wheeled)
  - Swimming
  - Unarmed Martial Arts
terms:
  - career: Mechanic
    secondary: [Ground Vehicle (Motorcycle)]
    contacts: [Specialist (Aircraft Mechanic)]
  - {career: Support (enlisted), service: Army, secondary: [Parachute]}
  - career: Support (enlisted)
    service: Army
    picks: [Machinist 2, Gunsmith, Scrounging]
    secondary: [Scuba]
    promotion: [Scrounging]
  - career: Support (enlisted)
    service: Army
    picks: [Mechanic 2, Electronics, Scrounging, Ground Vehicle (Wheeled), Machinist]
    promotion: [Machinist]
dice:
  languages: [8, 2, 9, 9, 4]
  term_1_promotion: 1
  term_1_contacts: 6
  term_1_war: 3
  term_2_promotion: 9
  term_2_contacts: 10
  term_2_war: 10
  term_3_promotion: 10
  term_3_contacts: 10
  term_3_war: 2
  term_4_promotion: 4
  term_4_contacts: 2
  term_4_aging_agl: 5
  initiative: 6
  rads: [1, 4, 2, 5, 5, 5, 2, 4, 4, 3]
contact_names: {term_2_contact_1: Ewa Sobczak (Polish), term_3_contact_1: Nicola Hebden (English), term_4_contact_1: Gina Stallings}
gear:
  - {name: Basic Tool Kit, stowed: true}
  - {name: Wheeled Vehicle Tools, stowed: true}
  - {name: Electrical Repair Tools, stowed: true}
  - {name: 'Jerrycan, 20-Liter', quantity: 4, stowed: true}
  - {name: Ethanol, quantity: 80, stowed: true}
  - {name: 'Food, MRE or Equivalent', quantity: 21, stowed: true}
  - {name: Parka, stowed: true}
  - Knife
  - {name: Hatchet, stowed: true}
  - {name: 'Tent, 4-Man', stowed: true}
  - {name: Chemical Defense Suit, stowed: true}
description: A garage hand who joined up for the tools. He names every vehicle and mourns each one.
notes: A party lives or dies by its vehicles. He can drive them, mend them and make the parts that he cannot find. Spend what is left of his allowance on a still.

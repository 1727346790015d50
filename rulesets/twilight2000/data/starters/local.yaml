format: 1
system: twilight2000
name: Dariusz Rogala
nationality: Polish
gender: male
rolled: true
background:
  - Survival
  - Ground Vehicle (Motorcycle)
  - Language (English)
  - Farming
terms:
  - career: Mechanic
    secondary: [Small Arms (Rifle)]
    promotion: [Metallurgy]
    contacts: [Specialist (Ground Vehicle)]
  - {career: Criminal, secondary: [Disguise], contacts: [Criminal]}
  - career: Criminal
    picks: [Intrusion, Stealth 2, Small Arms (Pistol)]
    secondary: [Observation]
    promotion: [Disguise]
    contacts: [Law Enforcement]
  - career: Criminal
    picks: [Forgery, Small Arms (Pistol), Intrusion]
    secondary: [Disguise]
    promotion: [Disguise]
    contacts: [Law Enforcement]
  - career: Infantry (enlisted)
    service: Army
    package: [Small Arms (Rifle)]
    secondary: [STR]
dice:
  str: [2, 4]
  agl: [4, 6]
  con: [4, 2]
  int: [3, 6]
  edu: [2, 4]
  chr: [3, 5]
  term_1_promotion: 10
  term_1_contacts: 2
  term_1_war: 7
  term_2_promotion: 4
  term_2_contacts: 3
  term_2_capture: 7
  term_2_war: 9
  term_3_promotion: 10
  term_3_contacts: 8
  term_3_capture: 1
  term_3_war: 6
  term_4_promotion: 8
  term_4_contacts: 10
  term_4_capture: 6
  term_4_war: 4
  term_4_aging_agl: 2
  term_5_promotion: 5
  term_5_contacts: 10
  term_5_aging_agl: 9
  initiative: [1, 6]
  rads: [4, 4, 5, 6, 6, 2, 3, 1]
contact_names: {term_1_contact_1: Grzegorz Madej, term_2_contact_1: Bogdan Pasternacki, term_4_contact_1: Milan Hrubý (Czech)}
weapon: AKR
issue: {spare_rounds: stowed}
gold: 500
gear:
  - Lockpick Tools
  - Knife
  - {name: Personal Medical Kit, quantity: 2}
  - Radio, 0.5km Hand
  - {name: 'Food, MRE or Equivalent', quantity: 21, stowed: true}
  - {name: Sleeping Bag, stowed: true}
  - {name: Parka, stowed: true}
  - {name: Thermal Fatigues, stowed: true}
  - Flashlight
  - {name: Hatchet, stowed: true}
  - {name: 'Jerrycan, 20-Liter', stowed: true}
  - {name: 'Tent, 4-Man', stowed: true}
  - {name: Chemical Defense Suit, stowed: true}
description: A mechanic who found that stealing cars paid better, until the militia swept him up. Sharp-eyed and quiet, he knows somebody in every town.
notes: He has Polish and enough English, looks as if he belongs, and can get through a locked door. Send him into the village first.

format: 1
system: twilight2000
name: Renee Dalmasso
nationality: American
gender: female
attributes: {STR: 3, AGL: 3, CON: 5, INT: 8, EDU: 7, CHR: 6}
background:
  - Riding
  - Language (German)
  - Ground Vehicle (Wheeled)
  - Unarmed Martial Arts
terms:
  - career: Undergraduate University
    picks: [Language (German) 3, Persuasion 3, Meteorology]
    secondary: [Observation]
    contacts: [Journalist]
  - career: Government Agent
    package: [Language (German), Small Arms (Pistol)]
    secondary: [Language (Polish)]
    contacts: [Intelligence Community]
  - career: Government Agent
    picks: [Intrusion 2, Language (Polish) 2]
    secondary: [Language (Polish)]
    promotion: [Interrogation]
    contacts: [Government]
  - career: Government Agent
    picks: [Language (Polish), Interrogation, Disguise]
    secondary: [Small Arms (Pistol)]
    contacts: [Intelligence Community]
dice:
  languages: [8, 3, 1]
  term_1_war: 3
  term_2_promotion: 4
  term_2_contacts: 1
  term_2_war: 5
  term_3_promotion: 7
  term_3_contacts: 9
  term_3_war: 1
  term_4_promotion: 3
  term_4_contacts: 8
  term_4_aging_agl: 3
  initiative: 2
  rads: 3
  rads_times: 9
contact_names: {term_1_contact_1: Lamar Quarles, term_3_contact_1: Jitka Vacková (Czech), term_4_contact_1: Lesley Ackroyd (English)}
weapon: M177
gold: 500
issue: {spare_rounds: stowed, basic_load: stowed}
gear:
  - Binoculars, 4x
  - Radio, 0.5km Hand
  - Knife
  - IR Goggles
  - M9
  - {name: 9mm P 15-round magazine, quantity: 3}
  - Lockpick Tools
  - {name: Personal Medical Kit, quantity: 2}
  - Image Intensifier, 25x
  - {name: 'Food, MRE or Equivalent', quantity: 21, stowed: true}
  - {name: Parka, stowed: true}
  - {name: Hatchet, stowed: true}
  - {name: 'Jerrycan, 20-Liter', stowed: true}
  - {name: 'Tent, 4-Man', stowed: true}
description: A government agent whose embassy is a hole in the ground. Dry and watchful, she tries the radio every evening, just in case.
notes: 'She is no soldier, and acts last in a fight. Her work comes before and after one: listening, asking questions and making deals.'

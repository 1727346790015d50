format: 1
system: twilight2000
name: Holly Prewitt
nationality: American
gender: female
rolled: true
background:
  - Riding
  - Unarmed Martial Arts
  - Survival
  - Tracking
terms:
  - career: Technical School
    picks: [Medical (Diagnosis) 5, Medical (Trauma Aid)]
    secondary: [EDU]
    contacts: [Specialist (Mechanic)]
  - {career: Paramedic, secondary: [EDU]}
  - career: Paramedic
    picks: [Medical (Trauma Aid), Biology 2, Unarmed Martial Arts]
    secondary: [Medical (Trauma Aid)]
    promotion: [Medical (Trauma Aid)]
  - {career: Medic, service: Army, secondary: [Observation]}
dice:
  languages: [3, 2, 8, 7, 10]
  str: [1, 6]
  agl: [4, 4]
  con: [5, 5]
  int: [1, 5]
  edu: [4, 2]
  chr: [6, 4]
  term_1_war: 10
  term_2_promotion: 4
  term_2_contacts: 9
  term_2_war: 4
  term_3_promotion: 8
  term_3_contacts: 7
  term_3_war: 3
  term_4_promotion: 8
  term_4_contacts: 4
  term_4_aging_agl: 3
  initiative: 5
  rads: [2, 2, 5, 4]
contact_names: {term_1_contact_1: Stacy Overby, term_3_contact_1: Renee Odell, term_4_contact_1: Jolene Nakasone}
weapon: M177
gear:
  - Doctor's Medical Kit
  - {name: Personal Medical Kit, quantity: 8}
  - {name: Plasma, quantity: 6, stowed: true}
  - Geiger Counter
  - Radio, 0.5km Hand
  - {name: 'Food, MRE or Equivalent', quantity: 21, stowed: true}
  - {name: Parka, stowed: true}
  - Knife
  - {name: Hatchet, stowed: true}
  - {name: 'Jerrycan, 20-Liter', stowed: true}
  - {name: 'Tent, 4-Man', stowed: true}
  - {name: Chemical Defense Suit, stowed: true}
description: Eight years on a city ambulance, and then the draft. Warm-voiced and tireless, she will trade almost anything for real coffee.
notes: Trauma Aid is what saves the wounded, and nobody has more of it. She is slow to act under fire, so keep her behind cover until she is needed.

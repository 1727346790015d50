format: 1
system: twilight2000
name: Gina Jessup
nationality: American
gender: female
attributes: {STR: 5, AGL: 6, CON: 6, INT: 4, EDU: 7, CHR: 4}
background:
  - Language (Russian)
  - Tracking
  - Riding
  - Ground Vehicle (Wheeled)
terms:
  - career: National Military Academy
    service: Navy
    package: [Small Arms (Rifle)]
    picks: [Leadership 3, Persuasion 3, Riding]
    secondary: [Riding]
  - career: Infantry (officer)
    service: Marines
    package: [Small Arms (Rifle)]
    secondary: [STR]
    promotion: [Forward Observer]
  - career: Infantry (officer)
    service: Marines
    picks: [Leadership, Small Arms (Rifle) 2, Persuasion]
    secondary: [Ground Vehicle (Motorcycle)]
    promotion: [Tac Missile]
  - career: Infantry (officer)
    service: Marines
    picks: [Leadership 3, Persuasion 2, Navigation]
    promotion: [Leadership, Navigation]
dice:
  languages: [9, 7, 6, 4, 5]
  term_1_contacts: [3, 5]
  term_1_war: 10
  term_2_promotion: 10
  term_2_contacts: [1, 4]
  term_2_war: 8
  term_3_promotion: 7
  term_3_contacts: [10, 3]
  term_3_war: 3
  term_4_promotion: 5
  term_4_contacts: [3, 2]
  term_4_aging_agl: 10
  initiative: 2
  rads: [4, 3, 5, 6]
contact_names: {term_1_contact_1: Glenn Hatchett, term_2_contact_2: Shane Whitlow, term_3_contact_1: Holger Dornbusch (German)}
gear:
  - Binoculars, 4x
  - {name: 'Radio, 0.5km Hand', quantity: 2}
  - Radio, 1/6km Manpack/Vehicular
  - Geiger Counter
  - {name: Chemical Sniffer, stowed: true}
  - {name: Smoke Grenade, quantity: 2, stowed: true}
  - {name: Personal Medical Kit, quantity: 2, stowed: true}
  - {name: 'Image Intensifier, 25x', stowed: true}
  - {name: 'Food, MRE or Equivalent', quantity: 21, stowed: true}
  - {name: Parka, stowed: true}
  - {name: Knife, stowed: true}
  - {name: Hatchet, stowed: true}
  - {name: 'Jerrycan, 20-Liter', stowed: true}
  - {name: 'Tent, 4-Man', stowed: true}
  - {name: Chemical Defense Suit, stowed: true}
description: An academy graduate whose battalion is now a handful of people. Tidy even now, she keeps a list of everyone she means to get home.
notes: Leadership steadies her own side, and Persuasion opens gates that a rifle would not. Her allowance is an officer's, and most of it is left for the party.

format: 1
system: twilight2000
name: Marisol Reyes
description: An ROTC artillery officer who turned manager, and stayed in the reserves.
nationality: American
gender: female
rolled: true
top_up: {CON: 1, INT: 1}
background: [Computer, Swimming, Language (French), Riding]
terms:
  - career: Undergraduate University
    rotc: Army
    picks: [Computer 2, Persuasion, Language (Russian)]
    secondary: EDU
    contacts: Academic
  - career: Artillery (officer)
    secondary: Small Arms (Pistol)
    promotion: Forward Observer
  - career: Manager
    promotion: Observation
    reserve: active
    reserve_skill: Heavy Artillery
    reserve_promotion: Leadership
    contacts: Business
  - career: Manager
    picks: [Persuasion 2, Scrounging]
    secondary: Medical (Trauma Aid)
    reserve: inactive
    contacts: Government
  - career: Artillery (officer)
    picks: [Forward Observer 2, Heavy Artillery, Electronics]
dice:
  languages: 2
  str: [4, 2]
  agl: [1, 1, 3, 4]
  con: [2, 3]
  int: [5, 3]
  edu: [4, 4]
  chr: [1, 5]
  term_1_war: 4
  term_2_promotion: 5
  term_2_contacts: [7, 2]
  term_2_war: 10
  term_3_promotion: 6
  term_3_reserve: 8
  term_3_contacts: 5
  term_3_war: 8
  term_4_promotion: 3
  term_4_contacts: 9
  term_4_aging_agl: 5
  term_4_war: 2
  term_5_promotion: 4
  term_5_contacts: [1, 6]
  term_5_aging_agl: 2
  initiative: 3
  rads: [6, 6, 2, 3]

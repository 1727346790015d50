format: 1
system: twilight2000
name: Nate Mabry
nationality: American
gender: male
attributes: {STR: 8, AGL: 5, CON: 6, INT: 3, EDU: 4, CHR: 6}
background:
  - Survival
  - Ground Vehicle (Wheeled)
  - Unarmed Martial Arts
  - Language (Russian)
terms:
  - career: Infantry (enlisted)
    service: Army
    package: [Small Arms (Rifle)]
    secondary: [STR]
  - career: Infantry (enlisted)
    service: Army
    picks: [Unarmed Martial Arts, Survival, Small Arms (Rifle) 2, Autogun]
    secondary: [CON]
  - career: Infantry (enlisted)
    service: Army
    picks: [Survival, Unarmed Martial Arts, Leadership, Ground Vehicle (Wheeled), Tac Missile 3, Autogun]
    promotion: [Grenade Launcher]
dice:
  languages: [9, 2, 3, 4, 3]
  term_1_promotion: 4
  term_1_contacts: 10
  term_1_war: 7
  term_2_promotion: 9
  term_2_contacts: 10
  term_2_war: 2
  term_3_promotion: 1
  term_3_contacts: 5
  initiative: 6
  rads: [3, 1, 2, 4, 5, 6, 2, 3, 5, 3, 6, 3]
contact_names: {term_1_contact_1: Renata Sobczak (Polish), term_2_contact_1: Uwe Feldkamp (German), term_3_contact_1: Becky Caudill}
gear:
  - {name: 5.56mm N 30-round magazine, quantity: 6}
  - {name: 5.56mm N, quantity: 840, stowed: true}
  - Knife
  - {name: Personal Medical Kit, quantity: 2}
  - Radio, 0.5km Hand
  - {name: Fragmentation Grenade, quantity: 4}
  - {name: M72A1 LAW, stowed: true}
  - IR Goggles
  - {name: 'Food, MRE or Equivalent', quantity: 21, stowed: true}
  - {name: Parka, stowed: true}
  - {name: Hatchet, stowed: true}
  - {name: 'Jerrycan, 20-Liter', stowed: true}
  - {name: 'Tent, 4-Man', stowed: true}
  - {name: Chemical Defense Suit, stowed: true}
description: A staff sergeant who enlisted at 17 and has never wanted another job. Broad as a door, he counts his rounds twice every night.
notes: He acts before almost anyone in a firefight, so put him in front. He is no thinker, and is glad to let somebody else make the plan.

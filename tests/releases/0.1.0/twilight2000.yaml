format: 1
system: twilight2000
name: Dale Kowalski
nationality: American
gender: male
attributes: {STR: 7, AGL: 6, CON: 6, INT: 6, EDU: 4, CHR: 3}
background:
  - Unarmed Martial Arts
  - Survival
  - Swimming
  - Ground Vehicle (Wheeled)
terms:
  - {career: Armor (enlisted), service: Army, secondary: [STR], transfer: true}
  - {career: Ranger (enlisted), package: [Small Arms (Rifle)], secondary: [Tracking]}
  - career: Ranger (enlisted)
    picks: [Observation 2, Small Arms (Rifle), Leadership]
    secondary: [CON]
  - career: Ranger (enlisted)
    picks: [Stealth 2, Unarmed Martial Arts 2, Small Arms (Pistol), Autogun]
    promotion: [Navigation, Observation]
dice:
  languages: [7, 4, 9, 2, 5]
  term_1_promotion: 7
  term_1_contacts: 8
  term_1_war: 6
  term_2_promotion: 6
  term_2_contacts: 3
  term_2_war: 9
  term_3_promotion: 2
  term_3_contacts: 7
  term_3_war: 3
  term_4_promotion: 9
  term_4_contacts: 10
  term_4_aging_agl: 4
  initiative: 4
  rads: [3, 5, 1, 6, 2, 4, 4, 2, 6, 1]
tracks: {ammo_m16a2: -1, head: 1, used_small_arms_rifle: 2}
description: A tanker who became a ranger.

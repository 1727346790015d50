format: 1
system: twilight2000
name: Gábor Lakatos
description: A Hungarian criminal, called into the militia from prison.
nationality: Hungarian
gender: male
attributes: {STR: 6, AGL: 8, CON: 5, INT: 5, EDU: 3, CHR: 5}
background: [Language (German), Ground Vehicle (Motorcycle), Unarmed Martial Arts, Farming]
terms:
  - career: Criminal
    secondary: Disguise
    promotion: Stealth
  - career: Criminal
    picks: [Intrusion 2, Small Arms (Pistol) 2, Language (Russian)]
    secondary: Climbing
    contacts: Law Enforcement
  - career: Prison
    picks: [Armed Martial Arts 2, Forgery, Scrounging]
    secondary: STR
  - career: Infantry (enlisted)
    package: Small Arms (Rifle)
    secondary: Observation
dice:
  languages: [4, 1]
  term_1_promotion: 7
  term_1_contacts: 10
  term_1_capture: 5
  term_1_war: 2
  term_2_promotion: 4
  term_2_contacts: 6
  term_2_capture: 6
  term_2_war: 7
  term_3_war: 1
  term_4_promotion: 5
  term_4_contacts: 4
  term_4_aging_agl: 8
  initiative: [1, 5]
  rads: [2, 2, 5, 1, 3, 6]

# The pieces of a description.

callings:
  school: a student
  civilian: a civilian
  military: a soldier
  undergraduate: a college graduate
  academy: a cadet
  graduate: a research student
  law_school: a law student
  medical_school: a medical student
  technical_school: an apprentice
  attorney: a lawyer
  civil_engineer: a civil engineer
  commercial_pilot: a commercial pilot
  computer_operator: a programmer
  construction_worker: a builder
  criminal: a thief
  entertainer: an entertainer
  factory_worker: a factory hand
  farmer: a farmer
  federal_law_enforcement: a federal investigator
  government_agent: a spy
  idle_rich: a socialite
  journalist: a reporter
  manager: a manager
  mechanic: a mechanic
  medical_doctor: a doctor
  registered_nurse: a nurse
  paramedic: a paramedic
  politician: a politician
  prison: a convict
  private_investigator: a private detective
  professor: a professor
  local_law_enforcement: a police officer
  truck_driver: a trucker
  armor_enlisted: a tanker
  armor_officer: a tank commander
  artillery_enlisted: a gunner
  artillery_officer: an artillery officer
  aviation_enlisted: a helicopter mechanic
  aviation_officer: a helicopter pilot
  engineer_enlisted: a combat engineer
  engineer_officer: an engineer officer
  infantry_enlisted: a foot soldier
  infantry_officer: an infantry officer
  airborne_enlisted: a paratrooper
  airborne_officer: an airborne officer
  mountain_enlisted: a mountain trooper
  mountain_officer: an officer of mountain troops
  ranger_enlisted: a ranger
  ranger_officer: a ranger officer
  medic: a medic
  nurse: a field nurse
  doctor: a field surgeon
  support_enlisted: a motor pool hand
  support_officer: a supply officer
  intelligence_enlisted: an intelligence clerk
  intelligence_officer: an intelligence officer
  special_forces_enlisted: a special forces soldier
  special_forces_officer: a special forces officer
  force_recon_enlisted: a marine scout
  force_recon_officer: a marine reconnaissance officer
  sniper: a sniper
  seaman: a sailor
  naval_officer: a naval officer
  naval_aviator: a navy pilot
  seal_enlisted: a combat diver
  seal_officer: an officer of combat divers
  airman: an aircraft mechanic
  pilot: an air force pilot

call_ups:
  regular: with {years} years in uniform when the war came
  cadet: sent straight to the front as {calling}
  reservist: called back from the reserves as {calling}
  commissioned: commissioned for the war as {calling}
  civilian: who got through the war without a uniform
  volunteer: who volunteered as {calling}
  draftee: drafted as {calling}
  militia: swept into the militia as {calling}

looks:
  str: [Broad as a door, Heavy in the shoulders, Big-handed and slow to anger, Built for carrying things]
  agl: [Wiry and quick, Light on both feet, Lean and never still, Small and sure-handed]
  con: [Weathered and tireless, Never once sick, Rawboned and stubborn, Able to sleep anywhere]
  int: [Sharp-eyed and quiet, Always first to notice, Dry and watchful, Two moves ahead of most]
  edu: [Bookish behind taped glasses, Precise in speech, Full of odd facts, Tidy even now]
  chr: [Quick to grin, Easy to follow, Warm-voiced and shameless, On good terms with everyone]

habits:
  - counts {his} rounds twice every night
  - is saving one can of peaches for the day it ends
  - writes letters home and keeps them all
  - hums when things are about to go wrong
  - will trade almost anything for real coffee
  - keeps a list of everyone who owes a favor
  - still carries {his} house keys
  - feeds every stray dog on the road
  - has read {his} one paperback eleven times
  - will not sleep under a roof if there is a choice
  - names every vehicle and mourns each one
  - cheats at cards, but only for cigarettes
  - winds a dead friend's watch each morning
  - knows a recipe for anything that can be caught
  - marks each day in a calendar three years old
  - trusts no bridge until somebody else has crossed it
  - collects seeds for a garden that has no address yet
  - tells the same three jokes, and tells them well
  - is looking for a brother last heard of near Kalisz
  - changes {his} socks with religious care
  - tries the radio every evening, just in case
  - draws everyone in the unit, in case they are forgotten
  - never takes the last of anything
  - has a cassette of a wedding and nothing to play it on

# What somebody with the skill would not be without.
belongings:
  Archery: [hunting_bow]
  Aircraft Mechanic: [aircraft_tools]
  Armed Martial Arts: [machete]
  Electronics: [electronic_repair_tools]
  Gunsmith: [small_arms_tools]
  Intrusion: [lockpick_tools]
  Riding: [horse, horse_tack]
  Scuba: [aqualung, aqualung_air_tank]
  Snow Skiing: [skis]

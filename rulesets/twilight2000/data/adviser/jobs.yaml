# What each role comes to in this game. Its first attribute and first skill come before all others.
# The skills are also how a role is recognized. One of the kits is bought, and some of the extras.

shooter:
  attributes: [str, agl]
  skills: [Small Arms (Rifle), Autogun, Grenade Launcher, Heavy Artillery, Tac Missile]
  kits: [rifleman, machinegunner, grenadier]
  extras: [small_arms_tools, starlight_scope, machete, binoculars]
  nicknames: [Ace, Brass, Deadeye, Dutch, Hammer, Moose, Slim, Tex, Tracer, Two-Shot]

face:
  attributes: [chr, int]
  skills: [Persuasion, Leadership, Disguise, Instruction]
  kits: [leader]
  extras: [field_cooker, ten_man_tent, mild_pain_reliever, small_still]
  nicknames: [Deacon, Duke, Hollywood, Lucky, Mayor, Penny, Senator, Silk, Smiles, Sunny]

infiltrator:
  attributes: [agl, int]
  skills: [Stealth, Intrusion, Tracking, Climbing, Forgery]
  kits: [scout]
  extras: [lockpick_tools, tripwire, starlight_scope, inflatable_raft]
  nicknames: [Cat, Ferret, Fog, Ghost, Moth, Mouse, Owl, Smoke, Socks, Whisper]

technician:
  attributes: [str, edu]
  skills: [Mechanic, Combat Engineer, Electronics, Machinist, Aircraft Mechanic, Construction, Gunsmith]
  kits: [mechanic, engineer]
  extras: [power_hand_tools, arc_welder, generator_1_5kw, small_still]
  nicknames: [Bolts, Fuse, Gasket, Grease, Patch, Rivet, Rusty, Sparks, Tinker, Wrench]

medic:
  attributes: [edu, agl]
  skills: [Medical, Biology]
  kits: [medic]
  extras: [local_anesthetic, liquid_antibiotic, antifever, mild_pain_reliever, atropine_autoinjector]
  nicknames: [Angel, Aspirin, Bones, Doc, Gauze, Iodine, Mercy, Needles, Pills, Stitch]

driver:
  attributes: [agl, str]
  skills: [Ground Vehicle, Pilot, Heavy Gun, Navigation]
  kits: [mechanic]
  extras: [motorcycle, vehicle_radio, binoculars, ir_goggles]
  nicknames: [Axle, Clutch, Crash, Detour, Diesel, Dusty, Leadfoot, Skid, Taxi, Wheels]

analyst:
  attributes: [int, edu]
  skills: [Observation, Interrogation, Computer, Chemistry, Geology, Meteorology, Metallurgy]
  kits: [scout, leader]
  extras: [secure_manpack_radio, geiger_counter, chemical_detector_kit, generator_1_5kw]
  nicknames: [Abacus, Almanac, Books, Chess, Footnote, Ink, Maps, Prof, Radar, Specs]

# The kinds of agent for each role. Their tastes come before their class's, in ../advice/.
# The first two skills are the job itself, and are bought in any class.
# A past follows "who", and a cover is a job.
shooter:
  - agent_class: soldier
    abilities: [dex, wis, con, int, str, cha]
    pasts: [just missed an Olympic medal in the biathlon, taught at a sniper school]
    covers: [game warden, land surveyor, hunting guide]
    skills: [spot, survival, climb, hide, move_silently]
    feats: [far_shot, point_blank_shot, endurance]
    subjects: {sport: skiing}
    kit: [[rifle_3006, rifle_762x39], [telescopic_sight], [binoculars]]
  - agent_class: soldier
    abilities: [dex, con, str, int, wis, cha]
    pasts: [was first through the door for a hostage rescue team, boarded ships for the marines]
    covers: [oil rig diver, stunt performer, security guard]
    skills: [spot, tumble, climb, demolitions, swim]
    feats: [point_blank_shot, sidestep, mobility, athletic]
    kit: [[smg_9mm, smg_380], [laser_sight], [flash_goggles], [silencer]]
  - agent_class: soldier
    abilities: [dex, str, con, wis, cha, int]
    pasts: [fought for money under three names, took a bullet for a president]
    covers: [bodyguard, boxing coach, dock worker]
    skills: [intimidate, spot, sport, first_aid]
    feats: [point_blank_shot, punching_basics, toughness, power_attack, combat_instincts]
    subjects: {profession: bodyguard}
    kit: [[handgun_357, handgun_38], [tuxedo_liner], [baton]]
  - agent_class: pointman
    abilities: [dex, cha, wis, con, int, str]
    pasts: [brought a whole platoon home from a lost valley, commanded an embassy guard]
    covers: [security consultant, expedition leader, military attaché]
    skills: [spot, intimidate, diplomacy, first_aid, bluff, survival]
    feats: [point_blank_shot, persuasive, surge_of_speed]
    kit: [[handgun_40, handgun_9mm], [kevlar_vest, tuxedo_liner], [binoculars]]
face:
  - agent_class: faceman
    abilities: [cha, wis, dex, int, con, str]
    pasts: [sold the same vineyard to three buyers, was barred from every casino on the coast]
    covers: [art dealer, wine importer, investment adviser]
    skills: [bluff, sense_motive, forgery, sleight_of_hand, disguise]
    feats: [persuasive, mark, fortunate]
    subjects: {profession: broker}
    kit: [[handgun_22], [miniature_camera], [tuxedo_liner]]
  - agent_class: faceman
    abilities: [cha, int, wis, con, dex, str]
    pasts: [served in four embassies and was expelled from two, interpreted at peace talks]
    covers: [cultural attaché, trade envoy, conference interpreter]
    skills: [diplomacy, cultures, languages, sense_motive, bluff]
    feats: [world_traveler, safe_house, persuasive]
    subjects: {profession: diplomat}
    kit: [[tuxedo_liner], [handgun_38, handgun_22], [recorder], [pda]]
  - agent_class: faceman
    abilities: [cha, dex, wis, con, int, str]
    pasts: [played a doctor on television for two seasons, toured with a quick-change act]
    covers: [casting agent, fashion buyer, nightclub singer]
    skills: [disguise, bluff, perform, diplomacy]
    feats: [the_look, persuasive, sidestep]
    subjects: {profession: actor}
    kit: [[handgun_38, handgun_22], [audio_bug], [switchblade]]
  - agent_class: faceman
    abilities: [cha, wis, int, con, dex, str]
    pasts: [spent three years inside a smuggling ring, ran informers in a divided city]
    covers: [freight agent, hotel manager, foreign correspondent]
    skills: [bluff, gather_information, sense_motive, innuendo, read_lips]
    feats: [field_operative, safe_house, mark]
    subjects: {knowledge: organized crime, profession: journalist}
    kit: [[handgun_9mm], [audio_bug], [recorder]]
  - agent_class: pointman
    abilities: [cha, wis, int, con, dex, str]
    pasts: [talked down eleven hostage takers, led a homicide squad]
    covers: [loss adjuster, private investigator, labor mediator]
    skills: [diplomacy, sense_motive, surveillance, search, bureaucracy, spot, listen]
    feats: [police_training, alertness, mark]
    subjects: {knowledge: law, profession: detective}
    kit: [[handgun_357, handgun_38], [handcuffs], [tuxedo_liner]]
  - agent_class: fixer
    abilities: [cha, dex, int, con, wis, str]
    pasts: [could get anything through any port for ten per cent, supplied both sides of a small war]
    covers: [customs broker, pawnbroker, ship's chandler]
    skills: [bluff, appraise, forgery, open_lock, innuendo, boating]
    feats: [extra_budget, safe_house, fortunate]
    kit: [[handgun_9mm], [pda], [tuxedo_liner]]
infiltrator:
  - agent_class: fixer
    abilities: [dex, int, str, con, wis, cha]
    pasts: [robbed penthouses from the outside, left the circus for the jewel trade]
    covers: [window cleaner, climbing instructor, antiques restorer]
    skills: [move_silently, hide, climb, open_lock, balance, tumble]
    feats: [improved_equilibrium, stealthy, jump_up]
    kit: [[handgun_22], [night_vision_goggles], [snoop_spray], [throwing_knife]]
  - agent_class: fixer
    abilities: [dex, wis, int, con, cha, str]
    pasts: [picked the wrong pocket at an airport, escaped from the same prison twice]
    covers: [bicycle courier, street magician, waiter]
    skills: [hide, move_silently, sleight_of_hand, escape_artist, spot]
    feats: [stealthy, sidestep, mobility]
    kit: [[handgun_38, handgun_22], [switchblade], [audio_bug]]
  - agent_class: fixer
    abilities: [dex, con, int, str, wis, cha]
    pasts: [crossed a mined border every week for a year, carried film out of a closed city]
    covers: [mountain guide, railway inspector, night porter]
    skills: [hide, move_silently, open_lock, listen, climb, search]
    feats: [stealthy, traceless, alertness]
    subjects: {profession: courier}
    kit: [[handgun_22], [silencer], [miniature_camera], [night_vision_goggles]]
  - agent_class: snoop
    abilities: [dex, wis, int, con, cha, str]
    pasts: [watched one doorway for fourteen months, photographed film stars who were in hiding]
    covers: [telephone engineer, wildlife photographer, sound recordist]
    skills: [hide, move_silently, surveillance, spot, electronics, listen, read_lips]
    feats: [alertness, stealthy, field_operative]
    subjects: {profession: photographer}
    kit: [[handgun_22], [parabolic_microphone], [video_bug], [audio_bug], [night_vision_goggles]]
technician:
  - agent_class: snoop
    abilities: [int, dex, wis, con, cha, str]
    pasts: [was arrested at sixteen for rerouting a satellite, broke into banks to show them how]
    covers: [network engineer, games programmer, computer repairer]
    skills: [computers, electronics, cryptography, search]
    feats: [mathematical_genius, extra_rd_support, traceless]
    subjects: {knowledge: telecommunications, profession: programmer}
    kit: [[laptop], [upgrade], [handgun_22], [pda]]
  - agent_class: fixer
    abilities: [int, dex, wis, con, cha, str]
    pasts: [designed bank vaults and then opened a few, installed alarms for the very rich]
    covers: [locksmith, insurance surveyor, elevator inspector]
    skills: [electronics, open_lock, demolitions, search, listen]
    feats: [alertness, traceless, extra_rd_support]
    subjects: {profession: locksmith}
    kit: [[handgun_38], [snoop_spray], [thermal_imager, night_vision_goggles]]
  - agent_class: soldier
    abilities: [int, dex, con, str, wis, cha]
    pasts: [cleared mines on three continents, brought down bridges for the army]
    covers: [quarry manager, mining engineer, fireworks designer]
    skills: [demolitions, craft, spot, driver, first_aid]
    feats: [toughness, extra_budget, speed_trigger]
    subjects: {craft: gunsmithing, profession: engineer}
    kit: [[handgun_9mm], [c4, grenade], [gas_mask]]
  - agent_class: wheelman
    abilities: [int, dex, wis, con, str, cha]
    pasts: [kept a racing team running on stolen parts, built hiding places into embassy cars]
    covers: [aircraft fitter, garage owner, marine engineer]
    skills: [mechanics, demolitions, craft, open_lock, driver]
    feats: [instant_hotwire, extra_rd_support, ordinary_past]
    subjects: {craft: welding, profession: mechanic}
    kit: [[handgun_38], [pda], [thermal_imager], [knife]]
medic:
  - agent_class: pointman
    abilities: [wis, int, cha, con, dex, str]
    pasts: [ran a field hospital under fire, traced epidemics for a relief agency]
    covers: [aid worker, ship's doctor, drug company salesperson]
    skills: [first_aid, profession, diplomacy, cultures, languages, knowledge]
    feats: [world_traveler, scholarly, fortunate]
    subjects: {knowledge: medicine, profession: doctor}
    kit: [[handgun_38], [liquid_skin_patch], [stimulant_shot], [antidote_shot], [chemical_analyzer]]
  - agent_class: soldier
    abilities: [wis, dex, con, int, str, cha]
    pasts: [carried the medical bag for a parachute company, was winched down to forty wrecks]
    covers: [ambulance driver, ski patroller, oil rig medic]
    skills: [first_aid, profession, survival, spot, swim, driver]
    feats: [toughness, sidestep, surge_of_speed]
    subjects: {profession: paramedic}
    kit: [[handgun_9mm], [liquid_skin_patch], [stimulant_shot], [antidote_shot], [kevlar_vest, tuxedo_liner]]
  - agent_class: snoop
    abilities: [wis, int, dex, con, cha, str]
    pasts: [named the poison that three coroners had missed, ran the night shift at a city morgue]
    covers: [pharmacist, laboratory inspector, medical examiner]
    skills: [first_aid, knowledge, search, profession, concentration, spot]
    feats: [scholarly, alertness, world_traveler]
    subjects: {knowledge: toxicology, profession: pathologist}
    kit: [[handgun_22], [antidote_shot], [liquid_skin_patch], [chemical_analyzer], [stimulant_shot]]
driver:
  - agent_class: wheelman
    abilities: [dex, con, wis, int, cha, str]
    pasts: [drove for nine bank jobs and was never caught, stole sports cars to order]
    covers: [taxi driver, chauffeur, used car dealer]
    skills: [driver, mechanics, open_lock, spot, surveillance]
    feats: [instant_hotwire, one_hand_on_the_wheel, firm_hand]
    kit: [[handgun_357, handgun_38], [tuxedo_liner], [switchblade]]
  - agent_class: wheelman
    abilities: [dex, wis, int, con, cha, str]
    pasts: [flew cargo that nobody asked about, tested jets until one came apart]
    covers: [charter pilot, crop duster, flying instructor]
    skills: [pilot, driver, mechanics, spot, survival, boating]
    feats: [speed_demon, firm_hand, extra_rd_support]
    subjects: {profession: pilot}
    kit: [[handgun_38], [parachute], [survival_knife]]
  - agent_class: wheelman
    abilities: [dex, cha, con, int, wis, str]
    pasts: [led a desert rally until the last day, crashed cars for the movies]
    covers: [motoring journalist, racing instructor, motorcycle courier]
    skills: [driver, sport, mechanics, spot, balance]
    feats: [firm_hand, fortunate, one_hand_on_the_wheel]
    subjects: {profession: racing driver}
    kit: [[handgun_9mm], [motorcycle_helmet], [stimulant_shot]]
  - agent_class: wheelman
    abilities: [dex, con, str, wis, int, cha]
    pasts: [ran fast boats past the coast guard, salvaged wrecks without asking their owners]
    covers: [yacht skipper, harbor pilot, diving guide]
    skills: [boating, driver, swim, mechanics, pilot]
    feats: [speed_demon, athletic, toughness]
    subjects: {profession: skipper, sport: sailing}
    kit: [[handgun_9mm, handgun_38], [scuba_suit], [survival_knife]]
analyst:
  - agent_class: snoop
    abilities: [int, wis, con, cha, dex, str]
    pasts: [left a mathematics degree to break ciphers, read a dead language that nobody else could]
    covers: [visiting lecturer, archivist, statistician]
    skills: [cryptography, knowledge, computers, concentration, languages]
    feats: [mathematical_genius, scholarly]
    subjects: {knowledge: linguistics, profession: lecturer}
    kit: [[laptop], [handgun_22], [recorder]]
  - agent_class: snoop
    abilities: [int, wis, dex, con, cha, str]
    pasts: [worked six hundred crime scenes, exposed a minister from one hotel receipt]
    covers: [insurance investigator, health inspector, reporter]
    skills: [search, knowledge, spot, gather_information, listen, sense_motive]
    feats: [alertness, mark, police_training]
    subjects: {profession: detective}
    kit: [[handgun_38], [professional_camera], [chemical_analyzer]]
  - agent_class: pointman
    abilities: [int, cha, wis, con, dex, str]
    pasts: [ran a station that officially never existed, knows where every ministry hides its files]
    covers: [consular officer, management consultant, corporate lawyer]
    skills: [knowledge, bureaucracy, gather_information, bluff, sense_motive, diplomacy]
    feats: [extra_budget, safe_house, persuasive]
    subjects: {knowledge: politics, profession: lawyer}
    kit: [[handgun_9mm], [tuxedo_liner], [pda]]

# The kinds of agent in each division, and the role in a team that each of them plays.
#
# `needs` are bought first, and fill the package's picks. `likes` are bought while points last,
# the earlier ones more often. An inner list means one of these. Each is a floor:
#
#   DEX 14    Stealth    Bugging +1    Forgery familiarity    Luck 1    "Language: {language} 3"
#
# Characteristics stop where they pay: DEX at 11, 14 and 17 for CV, and the others at 13 and 18
# for their rolls, or at 15 for a die of damage or Presence. COM stays even.
# `rules_out` names themes of flaws.yaml. A past follows the agent's name and age.

area_assignment:
  fixer:
    role: face
    pasts:
      - "knows which doorman, customs clerk and cab driver in {city} can be bought"
      - "grew up in an Army family overseas and now finds the {city} station its safe houses"
    degrees: [Economics, Sociology, Political Science, History]
    covers: [importer, travel_writer, reporter, lawyer]
    sidearms: [Colt Detective, Browning Hi Power, Smith & Wesson Airweight, Makarov PM]
    needs: [PRE 15, INT 13, DEX 11, Streetwise +1, Bribery, "City Knowledge: {city} +2"]
    likes: [SPD 3, Persuasion, Shadowing, DEX 14, Bureaucratics, "Knowledge: {topic} +1", Forgery, Concealment, [Luck 1, Gambling], "Martial Arts: Boxing", PRE 18, Conversation, Sleight of Hand]
    rules_out: [rulebook]
    kit: [{name: Roll of used banknotes, custom: true}]
  analyst:
    role: analyst
    pasts:
      - "left a doctorate unfinished to write the cables from {city} that Langley actually reads"
      - "spent years on a desk at Langley and has finally been let loose in {city}"
    degrees: [History, Political Science, Economics, Anthropology]
    covers: [lecturer, consul, attache, banker]
    sidearms: [Walther PPK S, Llama Small Frame Auto, Sig P-210-6]
    needs: [INT 18, PRE 13, DEX 11, Scholar, Deduction, "Knowledge: {topic} +2", "Knowledge: {rival} +1", "Area Knowledge: {area} +2"]
    likes: [Conversation, Bureaucratics, "Knowledge: World Politics +3", EGO 13, Cryptography, "Language: {second_language} 3", Persuasion, SPD 3, Perception 1, "Science: {second_degree} +1", "Culture Knowledge: {culture} +2", "Skill Level: all Knowledge skills +1", Computer Programming, Luck 1]
    rules_out: [temper]
    kit: [{name: Minox Camera, kept: "{coat}"}]
  interpreter:
    role: face
    pasts:
      - "was raised in three languages and sits in on every delicate meeting in {city}"
      - "came to the {city} station from an Army listening post, with an ear for any accent"
    degrees: [Linguistics, Anthropology, Literature, History]
    covers: [translator, lecturer, attache]
    sidearms: [Walther PPK S, AMT Backup, Llama Small Frame Auto]
    needs: [INT 13, PRE 15, DEX 11, Linguist, "Language: {second_language} 4", "Language: {third_language} 3", Conversation]
    likes: [Mimicry, Persuasion, SPD 3, "Perception: hearing +1", Lip Reading, "Culture Knowledge: {culture} +2", Disguise, PRE 18, Culture, DEX 14, INT 18, Cryptography, EGO 13]
    kit: [{name: Pocket tape recorder, custom: true}]
  socialite:
    role: face
    settings: [west, frontier]
    pasts:
      - "comes from old money and is on every guest list in {city}"
      - "gives the parties at which {city} says more than it means to"
    degrees: [Art History, Literature, Economics, Political Science]
    covers: [art_dealer, attache, banker, wine_buyer]
    sidearms: [Walther PPK S, AMT Backup, Llama Small Frame Auto]
    needs: [PRE 18, [COM 14, COM 16], INT 13, DEX 11, Culture, Conversation]
    likes: [Persuasion, Seduction, SPD 3, Bureaucratics, Gambling, "Language: {second_language} 3", Luck 1, DEX 14, Bribery, "Skill Level: all PRE skills +1", "Transport: yacht", EGO 13]
    kit: [{name: Minox Camera, kept: "{coat}"}]
  pilot:
    role: driver
    settings: [frontier]
    pasts:
      - "flew relief cargo into jungle strips and now moves people quietly in and out of {city}"
      - "knows every unmarked airstrip within a tank of fuel of {city}"
    degrees: [Aeronautics, Geography, Meteorology, Mechanical Engineering]
    covers: [pilot, surveyor]
    sidearms: [Colt Government, Browning Hi Power, Llama Comanche]
    needs: [DEX 14, SPD 3, INT 13, "Transport: all air vehicles", Combat Vehicle Operation, Mechanic]
    likes: [Survival, "Transport: parachuting", "Area Knowledge: {area} +2", PRE 13, Bribery, "Perception: sight +1", Luck 1, STR 13, Streetwise, "Transport: off-road vehicles", "Weapon Level: {pistol} +1", CON 13]
    kit: [{name: Binoculars}, {name: Portable Radio, options: [transceiver]}]
  doctor:
    role: medic
    pasts:
      - "ran a mission hospital and now treats the people in {city} who cannot go to one"
      - "is the doctor whom the officials of {city} confide in, to the profit of the station"
    degrees: [Biology, Pharmacology, Physiology, Psychology]
    covers: [clinic, relief]
    sidearms: [Walther PPK S, Smith & Wesson Airweight, Sig P-210-6]
    needs: [INT 18, DEX 11, PRE 13, Paramedic +1, "Professional Skill: Medicine +2", Conversation]
    likes: [Forensic Medicine, SPD 3, Persuasion, Bureaucratics, EGO 13, DEX 14, Deduction, "Science: {second_degree}", Survival, "Transport: off-road vehicles", Streetwise]
    rules_out: [temper]

technical_services:
  listener:
    role: technician
    pasts:
      - "learned the trade at the telephone company and has wired half the hotels in {city}"
      - "built a pirate radio station at fifteen and now plants microphones for the {city} station"
    degrees: [Electrical Engineering, Acoustics, Physics]
    covers: [sound_engineer, telex]
    sidearms: [Walther PPK S, Smith & Wesson Airweight, Heckler & Koch P9S]
    needs: [INT 18, DEX 11, Bugging +1, Electronics +1]
    likes: [Security Systems, Concealment, SPD 3, Lockpicking, "Perception: hearing +1", DEX 14, Inventor, Stealth, Shadowing, Cryptography, "Science: {second_degree}", Lip Reading, Computer Programming]
    kit: [{name: Phone Taps, kept: "{coat}"}, {name: Parabolic Microphone}]
  locksmith:
    role: infiltrator
    pasts:
      - "is a locksmith's child who opens the safes of {city} and leaves no scratch"
      - "designed bank alarms until the Agency offered a chance to beat them in {city}"
    degrees: [Mechanical Engineering, Metallurgy, Electrical Engineering]
    covers: [elevators, telex, auditor]
    sidearms: [Walther PPK S, Colt Detective, AMT Backup]
    needs: [DEX 14, SPD 3, INT 13, Lockpicking +1, Security Systems +1]
    likes: [Stealth, Electronics, INT 18, Concealment, Mechanic, Climbing, Sleight of Hand, "Skill Level: Lockpicking and Security Systems +1", Demolitions, Forgery, Contortionist, Ambidexterity 1]
    kit: [{name: Minox Camera, kept: "{coat}"}]
  programmer:
    role: technician
    pasts:
      - "was caught inside a Pentagon computer and chose a job in {city} over a trial"
      - "wrote cipher software at Fort Meade and now steals other people's in {city}"
    degrees: [Computer Science, Mathematics, Electrical Engineering, Statistics]
    covers: [computers, telex, lecturer]
    sidearms: [Walther PPK S, Llama Small Frame Auto, Sig P-210-6]
    needs: [INT 18, DEX 11, Computer Programming +1, Electronics, Cryptography]
    likes: [Security Systems, Deduction, "Science: {second_degree} +1", SPD 3, Bugging, Inventor, Luck 1, EGO 13, "Skill Level: all INT skills +1", Forgery, Gambling, DEX 14, PRE 13]
    rules_out: [temper, rulebook]
    kit: [{name: Portable computer and acoustic coupler, custom: true}]
  armorer:
    role: technician
    pasts:
      - "defused bombs for the Army and now looks after everything in the {city} station that can go off"
      - "ran a small-town gun shop and now builds weapons that get through customs in {city}"
    degrees: [Chemistry, Ballistics, Mechanical Engineering, Metallurgy]
    covers: [surveyor, rally, guard]
    sidearms: [Colt Python, Colt Lawman Mk III, Colt Government, Walther P-38]
    needs: [STR 13, DEX 14, SPD 3, INT 13, [Demolitions +1, Demolitions +2], Gunsmith]
    likes: ["Weapon Level: {pistol} +1", Mechanic, Concealment, Inventor, Electronics, "Weapon Familiarity: all grenades", CON 13, "Knowledge: Arms Trade", Paramedic, "Transport: all ground vehicles", Luck 1, EGO 13]
  scientist:
    role: technician
    settings: [west, frontier]
    pasts:
      - "gave up a university laboratory to find out what Moscow's buyers are after in {city}"
      - "holds four patents, all classified, and tries out the prototypes in {city}"
    degrees: [Chemistry, Physics, Nuclear Engineering, Biochemistry, Optics]
    covers: [laboratory, lecturer]
    sidearms: [Walther PPK S, Sig P-210-6, MBA 13 mm Gyrojet Pistol]
    needs: [INT 18, DEX 11, Scientist, "Science: {degree} +3", "Science: {second_degree} +1", "Science: {third_degree} +1", Inventor, Electronics +1, [Mechanic, Demolitions, Computer Programming]]
    likes: [Deduction, "Science: Mathematics", Criminology, Paramedic, EGO 13, Computer Programming, Forensic Medicine, SPD 3, PRE 13, Luck 1, Perception 1, Security Systems]
    rules_out: [temper]
    kit: [{name: Geiger counter, custom: true}]
  forger:
    role: technician
    pasts:
      - "trained as an engraver and makes the papers on which people leave {city}"
      - "can open, copy and reseal any diplomatic bag in {city} between two flights"
    degrees: [Chemistry, Art History, Optics]
    covers: [printer, photographer, art_dealer]
    sidearms: [Walther PPK S, AMT Backup, Colt Detective]
    needs: [INT 13, DEX 14, Forgery +2, Lockpicking +1, Security Systems familiarity]
    likes: [Concealment, SPD 3, Disguise, INT 18, Sleight of Hand, PRE 13, Bureaucratics, Cryptography, "Perception: sight +1", Criminology, Streetwise, "Knowledge: Passports and Visas +1"]
    kit: [{name: Minox Camera, kept: "{coat}"}]
  toxicologist:
    role: medic
    pasts:
      - "was a county coroner and now learns what really killed people in {city}"
      - "left a poison ward to keep the {city} station stocked with antidotes"
    degrees: [Toxicology, Pharmacology, Biochemistry]
    covers: [laboratory, clinic, relief]
    sidearms: [Walther PPK S, Llama Small Frame Auto, Colt Detective]
    needs: [INT 18, DEX 11, Paramedic +1, Forensic Medicine +1, "Science: {degree} +2", [Electronics +1, Computer Programming +1]]
    likes: [Criminology, SPD 3, Deduction, "Science: {second_degree} +1", EGO 13, Inventor, PRE 13, Perception 1, Sleight of Hand, DEX 14]
    kit: [{name: Case of reagents and antidotes, custom: true}]
  mechanic:
    role: driver
    pasts:
      - "builds taxis with hidden compartments and drives them through the checkpoints of {city}"
      - "tuned rally cars for a living and now keeps the fastest dull sedan in {city}"
    degrees: [Mechanical Engineering, Metallurgy, Physics]
    covers: [rally, chauffeur]
    sidearms: [Colt Detective, Browning Hi Power, Llama Large Frame Auto]
    needs: [DEX 14, SPD 3, INT 13, Combat Vehicle Operation +1, Mechanic +1, "Transport: all ground vehicles"]
    likes: [Electronics, Concealment, "City Knowledge: {city} +1", Shadowing, Inventor, STR 13, DEX 17, Lockpicking, "Transport: all water vehicles", Luck 1]

espionage:
  case_officer:
    role: face
    pasts:
      - "runs three sources inside the ministries of {city} and remembers all their birthdays"
      - "used to sell life insurance and finds treason no harder to sell in {city}"
    degrees: [Psychology, Political Science, Law, History]
    covers: [consul, reporter, importer, lawyer]
    sidearms: [Walther PPK S, Browning Hi Power, Smith & Wesson Airweight]
    needs: [INT 13, DEX 11, [PRE 15, PRE 18], Persuasion +1, Conversation]
    likes: [SPD 3, Bribery, Shadowing, "City Knowledge: {city}", DEX 14, EGO 13, Concealment, Bureaucratics, "Knowledge: {rival}", Cryptography, Deduction, "Skill Level: Conversation and Persuasion +1", Disguise]
    kit: [{name: Minox Camera, kept: "{coat}"}]
  charmer:
    role: face
    settings: [west, frontier]
    pasts:
      - "loses just enough at cards to be welcome wherever {city} keeps its secrets"
      - "collects indiscretions in the best hotel bars of {city}"
    degrees: [Art History, Psychology, Literature, Economics]
    covers: [art_dealer, wine_buyer, banker, photographer]
    sidearms: [Walther PPK S, AMT Backup, Sig P-210-6]
    needs: [INT 13, DEX 11, PRE 18, [COM 14, COM 16, COM 18], Conversation +1, [Persuasion, Bribery], Seduction, Gambling]
    likes: [SPD 3, Culture, DEX 14, [Luck 1, Luck 2], Sleight of Hand, "Language: {second_language} 3", Disguise, "Martial Arts: Judo", Lip Reading, Combat Vehicle Operation, Lockpicking]
    kit: [{name: Minox Camera, kept: "{coat}"}]
  courier:
    role: infiltrator
    pasts:
      - "services the dead drops of {city} and has never yet been followed to one"
      - "has carried film, money and once a physicist out of {city}"
    degrees: [Geography, Sociology, Architecture, History]
    covers: [travel_writer, photographer, chauffeur, importer]
    sidearms: [Makarov PM, Walther PPK S, Colt Detective, Czech M52]
    needs: [INT 13, DEX 14, SPD 3, Shadowing +1, Streetwise, Concealment, "City Knowledge: {city} +1"]
    likes: [Stealth, PRE 13, Sleight of Hand, Disguise, Running 1, Perception 1, "Transport: motorcycles", Combat Vehicle Operation, Lockpicking, Forgery, "Martial Arts: Savate", Luck 1]
    kit: [{name: Hollow coin for microfilm, custom: true}]
  codebreaker:
    role: analyst
    pasts:
      - "was recruited through a crossword contest and now hunts cipher clerks in {city}"
      - "reads the radio traffic of {city} and goes out to steal the keys that will not break"
    degrees: [Mathematics, Linguistics, Statistics, Computer Science]
    covers: [lecturer, computers, auditor]
    sidearms: [Walther PPK S, Llama Small Frame Auto, Heckler & Koch P9S]
    needs: [INT 18, DEX 11, Cryptography +1, Bugging]
    likes: [Electronics, Computer Programming, SPD 3, Deduction, Security Systems, Lockpicking, DEX 14, "Language: {second_language} 3", Concealment, Stealth, EGO 13, "Science: {second_degree}"]
    rules_out: [temper]
    kit: [{name: Portable Radio, kept: briefcase}, {name: Minox Camera, kept: "{coat}"}]
  chameleon:
    role: face
    pasts:
      - "has lived in {city} under so many names that the real one sounds odd"
      - "is the child of refugees and can pass for a local anywhere around {city}"
    degrees: [Linguistics, Anthropology, Drama, Literature]
    covers: [translator, actor, importer]
    sidearms: [Makarov PM, Czech M52, Walther PPK S]
    needs: [INT 13, DEX 11, PRE 15, Linguist, "Language: {language} 4", "Language: {second_language} 4", "Language: {third_language} 3", Disguise +1, Persuasion]
    likes: [SPD 3, "Culture Knowledge: {culture} +1", Mimicry, Forgery, DEX 14, EGO 13, Conversation, Resistance 2, Streetwise, PRE 18, Stealth]
  escort:
    role: shooter
    pasts:
      - "was an Army pistol champion and now goes to the meetings in {city} that may be traps"
      - "sits with a view of the door whenever a source comes in from the cold in {city}"
    degrees: [Criminal Justice, Military History, Psychology]
    covers: [guard, chauffeur, photographer]
    sidearms: [Browning Hi Power, Llama Large Frame Auto, Walther P-38, Beretta Mod 92]
    needs: [INT 13, DEX 14, SPD 3, "Weapon Level: {pistol} +2", Shadowing +1, Streetwise familiarity]
    likes: [DEX 17, Perception 1, STR 13, PRE 13, Gunsmith, Concealment, CON 13, "Martial Arts: Boxing", Stealth, PD 5, Ambidexterity 1]
    kit: [{name: "Partial Vest, DEF 3", kept: "{coat}"}]

counterespionage:
  mole_hunter:
    role: analyst
    pasts:
      - "came over from the FBI and is sure that somebody in the {city} station is talking"
      - "once caught a traitor through a taxi receipt and is now reading the files in {city}"
    degrees: [Law, Psychology, History, Statistics]
    covers: [auditor, consul, lawyer]
    sidearms: [Smith & Wesson Airweight, Colt Detective, Walther PPK S]
    needs: [INT 18, DEX 11, PRE 13, Conversation +1, [Perception 1, Shadowing], Deduction, "Knowledge: {rival} +2"]
    likes: [Criminology, Interrogation, SPD 3, Bureaucratics, "Knowledge: CIA +3", EGO 13, Bugging, Cryptography, Forensic Medicine, DEX 14, "Knowledge: {topic}", PRE 18]
    kit: [{name: Phone Taps, kept: "{coat}"}, {name: Handcuffs, kept: "{coat}"}]
  watcher:
    role: infiltrator
    pasts:
      - "worked the pickpocket squad in Chicago and now tails hostile officers across {city}"
      - "can name every {rival} driver in {city} from the back of the head"
    degrees: [Sociology, Geography, Psychology, Law]
    covers: [photographer, chauffeur, travel_writer, telex]
    sidearms: [Colt Detective, Browning Hi Power, Heckler & Koch P9S]
    needs: [INT 13, DEX 14, SPD 3, PRE 13, [Shadowing +1, Shadowing +2], Perception 1, "City Knowledge: {city} +1"]
    likes: [Stealth, Lip Reading, Disguise, Bugging, Streetwise, Combat Vehicle Operation, Tracking, Concealment, Lockpicking, "Transport: motorcycles", Running 1]
    kit: [{name: Binoculars}, {name: Walkie Talkie, kept: "{coat}"}, {name: Radio Homers, kept: "{coat}"}]
  interrogator:
    role: face
    pasts:
      - "debriefs every defector who walks in at {city}, and believes about one in five"
      - "was a public prosecutor and still gets confessions in {city} with coffee and silence"
    degrees: [Psychology, Law, Sociology]
    covers: [consul, lawyer, translator]
    sidearms: [Smith & Wesson Airweight, Walther PPK S, Colt Government]
    needs: [INT 13, DEX 11, PRE 18, EGO 13, Persuasion +1, [Conversation, Resistance 3], Interrogation +1]
    likes: [SPD 3, Deduction, "Language: {second_language} 3", Conversation, "Knowledge: {rival} +2", Perception 1, Criminology, DEX 14, Bribery, Bureaucratics, "Martial Arts: Judo"]
    kit: [{name: Handcuffs, kept: "{coat}"}, {name: Pocket tape recorder, custom: true}]
  bodyguard:
    role: shooter
    settings: [west, frontier]
    pasts:
      - "left the Secret Service to keep defectors alive until their flight leaves {city}"
      - "was a military police officer and now makes the arrests that never happened in {city}"
    degrees: [Law, Military History, Psychology]
    covers: [guard, chauffeur, coach]
    sidearms: [Colt Lawman Mk III, Browning Hi Power, Beretta Mod 92, Colt Python]
    needs: [STR 13, INT 13, DEX 14, SPD 3, PRE 13, Perception 1, "Weapon Level: {pistol} +1", [Shadowing +1, Tracking +1], ["Martial Arts: Judo", "Martial Arts: Aikido", "Martial Arts: Boxing"]]
    likes: ["Weapon Level: {pistol} +2", Combat Vehicle Operation, CON 13, PD 5, Paramedic, STR 15, Security Systems, Interrogation, BODY 12, Criminology, Breakfall]
    kit: [{name: "Partial Vest, DEF 3", kept: "{coat}"}, {name: Handcuffs, kept: "{coat}"}, {name: Walkie Talkie, kept: "{coat}"}]
  decoy:
    role: face
    pasts:
      - "acted off Broadway and now plays the discontented clerk whom the other side in {city} longs to recruit"
      - "has been recruited twice in {city} by the other side, both times on orders"
    degrees: [Drama, Psychology, Literature]
    covers: [actor, attache, reporter]
    sidearms: [Walther PPK S, AMT Backup, Makarov PM]
    needs: [INT 13, DEX 11, [PRE 15, PRE 18], Disguise +1, Persuasion, Resistance 2]
    likes: [SPD 3, EGO 13, Mimicry, Conversation, DEX 14, Sleight of Hand, Seduction, Forgery, Contortionist, Luck 1, Shadowing, Ventriloquism]

covert_action:
  commando:
    role: shooter
    settings: [west, frontier]
    pasts:
      - "came out of Army special operations and leads the raids that the {city} station denies"
      - "has trained guerrillas on two continents and waits in {city} for the next call"
    degrees: [Military History, Geography, Civil Engineering]
    covers: [surveyor, guard, coach]
    sidearms: [Colt Government, Browning Hi Power, Beretta Mod 92, Colt Python]
    needs: [[STR 13, STR 15], DEX 14, SPD 3, Survival +1, Climbing, Demolitions familiarity, "Transport: parachuting"]
    likes: [CON 13, PD 5, "Weapon Level: all submachine guns +1", Demolitions, "Weapon Familiarity: all grenades", Tracking, Paramedic, BODY 12, "Transport: scuba", Running 1]
    kit: [{name: UZI, kept: briefcase}, {name: "Full Vest, DEF 3", kept: "{coat}"}]
  burglar:
    role: infiltrator
    pasts:
      - "was a college gymnast and now enters the embassies of {city} by the roof"
      - "traded a burglary sentence for night work in {city}"
    degrees: [Architecture, Art History, Mechanical Engineering]
    covers: [elevators, photographer, art_dealer]
    sidearms: [Walther PPK S, AMT Backup, Heckler & Koch P9S]
    needs: [STR 13, DEX 14, SPD 3, Lockpicking +1, Climbing, Streetwise familiarity, Security Systems, ["Martial Arts: Judo", "Martial Arts: Aikido"]]
    likes: [Acrobatics, DEX 17, Concealment, Contortionist, "Perception: hearing +1", Sleight of Hand, Electronics, Luck 1, Running 1]
    rules_out: [age, rulebook]
    kit: [{name: Minox Camera, kept: "{coat}"}]
  driver:
    role: driver
    pasts:
      - "raced stock cars in Carolina and now drives the getaways in {city}"
      - "knows eleven ways out of {city} and has timed them all"
    degrees: [Mechanical Engineering, Geography, Physics]
    covers: [rally, chauffeur]
    sidearms: [Colt Lawman Mk III, Beretta Mod 92, Llama Large Frame Auto]
    needs: [STR 13, DEX 14, SPD 3, Combat Vehicle Operation +1, Shadowing, Streetwise familiarity, "Transport: all ground vehicles", "City Knowledge: {city}", ["Martial Arts: Boxing", "Martial Arts: Commando Training"]]
    likes: [Mechanic, DEX 17, Luck 1, ["Transport: helicopter", "Transport: all water vehicles"], PD 5, "Perception: sight +1", Streetwise, CON 13]
    kit: [{name: Walkie Talkie, kept: "{coat}"}]
  marksman:
    role: shooter
    settings: [west, frontier]
    pasts:
      - "just missed the Olympic rifle team and now covers exchanges from the rooftops of {city}"
      - "grew up hunting elk in Montana and brought the patience to {city}"
    degrees: [Ballistics, Geography, Forestry, Mathematics]
    covers: [photographer, surveyor, guard]
    sidearms: [Walther P-38, Llama Large Frame Auto, Colt Government]
    needs: [STR 13, DEX 14, SPD 3, Perception 2, [Survival, Climbing], Lockpicking familiarity, "Weapon Level: all rifles +1"]
    likes: ["Weapon Level: M-14 +1", Concealment, Gunsmith, DEX 17, Tracking, Shadowing, Resistance 2, PD 5]
    kit: [{name: M-14, options: [high powered scope]}, {name: Binoculars}]
  medic:
    role: medic
    pasts:
      - "patched up soldiers in Vietnam and now goes in with every rescue mounted from {city}"
      - "left an emergency ward for {city}, where nobody asks about the bullet holes"
    degrees: [Biology, Pharmacology, Biochemistry]
    covers: [clinic]
    sidearms: [Browning Hi Power, Colt Government, Smith & Wesson Airweight]
    needs: [STR 13, DEX 14, SPD 3, Paramedic +1, [Survival, Resistance 3], Combat Vehicle Operation familiarity, ["Martial Arts: Judo", "Martial Arts: Commando Training"]]
    likes: [INT 18, Forensic Medicine, CON 13, "Transport: helicopter", Persuasion, "Professional Skill: Medicine +2", Climbing, PD 5, Luck 1]
  saboteur:
    role: technician
    pasts:
      - "brought down old hotels for a living and now arranges industrial accidents around {city}"
      - "cleared mines for the Navy and looks at every bridge in {city} professionally"
    degrees: [Civil Engineering, Chemistry, Geology]
    covers: [surveyor, elevators, telex]
    sidearms: [Colt Government, Czech M52, Browning Hi Power]
    needs: [STR 13, DEX 14, SPD 3, [Demolitions +1, Demolitions +2], Lockpicking, Survival familiarity]
    likes: [Security Systems, Electronics, Mechanic, "Transport: scuba", Concealment, Swimming 1, "Weapon Familiarity: all grenades", Luck 1, CON 13, ED 4]
  fighter:
    role: shooter
    pasts:
      - "taught unarmed combat at the Farm and is sent to {city} when a gun would be too loud"
      - "fought for prize money before the Agency found quieter work in {city}"
    degrees: [Physiology, Philosophy, Military History]
    covers: [coach, guard]
    sidearms: [Colt Detective, Colt Lawman Mk III, Browning Hi Power]
    needs: [STR 15, DEX 14, SPD 3, [Martial Arts, "Martial Arts: Karate", "Martial Arts: Boxing +1"], "Weapon Level: Martial Punch +1", Breakfall, Streetwise, PD 5]
    likes: [CON 13, DEX 17, PD 7, Running 1, Ambidexterity 1, Resistance 2, BODY 12, Interrogation, REC 7]
    rules_out: [age]

# Each list has the most telling first. A trait's number is the highest level that suits the profession.
field_agent:
  name: Federal agent
  about: A badge, a sidearm and a case that nobody wants solved.
  role: shooter
  weight: 4
  attributes: [dexterity, perception, intelligence, willpower, constitution, strength]
  qualities: [Influence (Law Enforcement) 2, Situational Awareness, Contacts (detectives) 3, Fast Reaction Time, Hard to Kill 3, Nerves of Steel]
  drawbacks: [Obsession (a buried case), Honorable 2, Adversary (a deputy director) 2, Paranoid, Humorless, Addiction (coffee) 1]
  skills: [Guns (Handgun), Questioning, Notice, Research/Investigation, Surveillance, Dodge, Humanities (Law), Bureaucracy, Brawling, Driving (Car), Stealth, Streetwise, Intimidation]
  specialties: {Questioning: witnesses, Notice: crime scenes}
  gear: [9 mm Handgun, Class IIa Vest, Police Baton]
  pasts: [closed a kidnapping case whose victim came back three years younger, was moved to a basement office for writing an honest report]
soldier:
  name: Special forces soldier
  about: Sent in when talking has failed.
  role: shooter
  weight: 3
  attributes: [dexterity, constitution, strength, perception, willpower, intelligence]
  qualities: [Hard to Kill 5, Fast Reaction Time, Nerves of Steel, Military Rank 3, Influence (Military) 2, Situational Awareness, Resistance (pain) 2]
  drawbacks: [Recurring Nightmares, Honorable 2, Reckless, Secret (a mission that never happened) 2, Addiction (tobacco) 1, Emotional Problems (survivor's guilt) 1]
  skills: [Guns (Assault Rifle), Stealth, Martial Arts, Dodge, Guns (Handgun), Notice, Hand Weapon (Knife), Demolitions, Survival (Desert), First Aid, Climbing, Throwing (Sphere), Swimming]
  specialties: {Stealth: at night, Demolitions: breaching}
  style: commando
  gear: [5.56 mm Assault Rifle, 9 mm Handgun, Large Knife, Class III Vest]
  pasts: [was the only one to walk out of a valley that is on no map, spent a night guarding a crate that hummed]
scientist:
  name: Research scientist
  about: Somebody has to work out what it is made of.
  role: analyst
  weight: 3
  attributes: [intelligence, perception, willpower, dexterity, constitution, strength]
  qualities: [Influence (Science & Research) 2, Photographic Memory, Resources 2, Contacts (universities) 3, Status 2]
  drawbacks: [Obsession (proof), Impaired Senses (sight), Covetous (fame) 2, Humorless, Adversary (a rival laboratory) 2, Secret (a stolen sample) 2]
  skills: [Science (Biology), Science (Chemistry), Research/Investigation, Computers, Science (Physics), Notice, Electronics, Writing (Academic), Instruction, Bureaucracy, First Aid, Language (German)]
  specialties: {Science (Biology): genetics, Science (Chemistry): toxins}
  gear: [Small Knife]
  tools: {Science (Biology): Very Good, Computers: Good}
  pasts: [lost a grant for sequencing a sample with six bases, refereed a paper whose author had never been born]
doctor:
  name: Medical examiner
  about: Keeps the team alive, and asks the dead what happened.
  role: medic
  weight: 2
  attributes: [intelligence, dexterity, perception, willpower, constitution, strength]
  qualities: [Resources 2, Nerves of Steel, Contacts (hospitals) 2, Influence (Science & Research) 1, Resistance (disease) 2, Status 2]
  drawbacks: [Honorable 3, Addiction (stimulants) 2, Recurring Nightmares, Secret (a false death certificate) 2, Clown]
  skills: [Medicine, First Aid, Notice, Science (Forensics), Research/Investigation, Science (Biology), Computers, Questioning, Bureaucracy, Humanities (Psychology)]
  specialties: {Medicine: autopsies, First Aid: gunshot wounds}
  gear: [Small Knife, .38 Handgun]
  tools: {First Aid: Very Good, Medicine: Good}
  pasts: [opened a John Doe and found the organs mirrored, signed for a body that was gone by morning]
spy:
  name: Intelligence officer
  about: Lies for a living, in three languages.
  role: face
  weight: 3
  attributes: [intelligence, perception, dexterity, willpower, constitution, strength]
  qualities: [Influence (Intelligence) 2, Multiple Identities 2, Charisma 2, Situational Awareness, Contacts (embassies) 3, Nerves of Steel]
  drawbacks: [Paranoid, Secret (a second paymaster) 3, Adversary (a burned informant) 3, Addiction (whiskey) 2, Emotional Problems (lets nobody close) 1]
  skills: [Smooth Talking, Surveillance, Acting, Guns (Handgun), Notice, Stealth, Language (Russian), Electronic Surveillance, Martial Arts, Disguise, Lock Picking, Language (Arabic)]
  specialties: {Smooth Talking: recruiting, Surveillance: on foot}
  style: gun_fu
  gear: [.32 Handgun, Class I Vest]
  tools: {Electronic Surveillance: Good, Disguise: Basic}
  pasts: [ran a source in Vienna who knew things a day early, was recalled for reading the wrong cable]
hacker:
  name: Security consultant
  about: Has already read the file.
  role: technician
  weight: 2
  attributes: [intelligence, dexterity, perception, willpower, constitution, strength]
  qualities: [Contacts (hackers) 3, Photographic Memory, Multiple Identities 1, Good Luck 3, Resources 2, Influence (Criminal) 1]
  drawbacks: [Showoff, Paranoid, Secret (a sealed indictment) 2, Clown, Addiction (energy drinks) 1, Lazy]
  skills: [Computer Hacking, Computers, Computer Programming, Electronics, Electronic Surveillance, Science (Cryptography), Research/Investigation, Smooth Talking, Notice, Lock Picking]
  specialties: {Computer Hacking: government networks, Electronics: radios}
  gear: [Leather Jacket, Small Knife]
  tools: {Computer Hacking: Very Good, Electronics: Good}
  pasts: [traced a login to a satellite that nobody launched, took this job in place of eleven years]
reporter:
  name: Investigative reporter
  about: Knows how a story gets out, and how one gets killed.
  role: face
  weight: 2
  attributes: [intelligence, perception, willpower, dexterity, constitution, strength]
  qualities: [Influence (Media) 2, Contacts (whistleblowers) 3, Charisma 3, Good Luck 2, Attractiveness 2, Situational Awareness]
  drawbacks: [Reckless, Obsession (the whole story), Adversary (a defense contractor) 3, Covetous (fame) 1, Honorable 1]
  skills: [Questioning, Smooth Talking, Research/Investigation, Writing (Journalistic), Notice, Fine Arts (Photography), Streetwise, Surveillance, Computers, Bureaucracy, Stealth]
  specialties: {Research/Investigation: public records, Questioning: interviews}
  gear: [Leather Jacket]
  tools: {Fine Arts (Photography): Good}
  pasts: [had a front page pulled an hour before press, keeps a dead source's notebook in a freezer]
thief:
  name: Burglar
  about: Gets in, gets it, and gets out.
  role: infiltrator
  weight: 2
  attributes: [dexterity, perception, intelligence, strength, constitution, willpower]
  qualities: [Situational Awareness, Contacts (fences) 3, Fast Reaction Time, Influence (Criminal) 2, Acute Senses (hearing), Good Luck 3]
  drawbacks: [Covetous (money) 2, Adversary (a robbed collector) 3, Secret (an open warrant) 2, Showoff, Status 1]
  skills: [Stealth, Lock Picking, Climbing, Notice, Streetwise, Electronics, Acrobatics, Traps, Dodge, Pick Pocket, Hand Weapon (Knife), Haggling]
  specialties: {Lock Picking: safes, Stealth: indoors}
  gear: [Large Knife, Leather Jacket]
  tools: {Lock Picking: Very Good, Climbing: Good}
  pasts: [cracked a senator's safe and wishes it had held money, stole a piece of metal that will not stay bent]
bodyguard:
  name: Bodyguard
  about: A martial artist who stands between you and it.
  role: shooter
  weight: 2
  attributes: [dexterity, strength, constitution, perception, willpower, intelligence]
  qualities: [Fast Reaction Time, Hard to Kill 5, Situational Awareness, Nerves of Steel, Resistance (pain) 3, Contacts (security firms) 2]
  drawbacks: [Honorable 3, Humorless, Adversary (a former client) 2, Recurring Nightmares, Reckless]
  skills: [Martial Arts, Dodge, Notice, Guns (Handgun), Intimidation, Driving (Car), First Aid, Acrobatics, Surveillance, Hand Weapon (Club), Trance]
  specialties: {Notice: crowds, Driving (Car): getaways}
  style: grappler
  gear: [.45 Handgun, Class II Vest, Police Baton]
  pasts: [lost a client from a locked and moving car, broke an attacker's arm and watched it set itself]
pilot:
  name: Test pilot
  about: Can fly anything, and has seen something faster.
  role: driver
  weight: 2
  attributes: [dexterity, perception, intelligence, constitution, willpower, strength]
  qualities: [Fast Reaction Time, Situational Awareness, Military Rank 4, Acute Senses (sight), Influence (Military) 1, Nerves of Steel]
  drawbacks: [Showoff, Reckless, Secret (forty missing minutes) 2, Clown, Recurring Nightmares]
  skills: [Piloting (Jet), Piloting (Helicopter), Driving (Car), Notice, Mechanic, Guns (Handgun), Engineer (Aerospace), Electronics, Survival (Mountain), Dodge, Gambling]
  specialties: {Piloting (Jet): prototypes, Mechanic: aircraft}
  gear: [9 mm Handgun, Leather Jacket]
  tools: {Mechanic: Good}
  pasts: [chased a light over Nevada and landed with more fuel than at take-off, was grounded for what the gun camera showed]
trickster:
  name: Con artist
  about: Is whoever you were hoping to meet.
  role: face
  weight: 2
  attributes: [intelligence, willpower, perception, dexterity, constitution, strength]
  qualities: [Charisma 4, Multiple Identities 2, Attractiveness 2, Contacts (forgers) 2, Good Luck 3, Influence (Criminal) 1]
  drawbacks: [Covetous (money) 2, Adversary (a ruined banker) 3, Showoff, Secret (your real name) 2, Cowardly 1]
  skills: [Smooth Talking, Acting, Seduction, Haggling, Disguise, Notice, Streetwise, Sleight of Hand, Humanities (Psychology), Cheating, Language (French)]
  specialties: {Smooth Talking: the wealthy, Acting: officials}
  gear: [.32 Handgun]
  tools: {Disguise: Very Good}
  pasts: [sold a fake meteorite to a buyer who had the other half, posed as an agent of a bureau that turned out to exist]
scout:
  name: Army scout
  about: Has been lying in that hedge since Tuesday.
  role: infiltrator
  weight: 2
  attributes: [dexterity, perception, constitution, intelligence, strength, willpower]
  qualities: [Situational Awareness, Acute Senses (sight), Hard to Kill 3, Military Rank 2, Resistance (fatigue) 3, Fast Reaction Time]
  drawbacks: [Humorless, Paranoid, Recurring Nightmares, Emotional Problems (hates crowds) 1, Secret (a border crossed) 2, Honorable 1]
  skills: [Stealth, Surveillance, Notice, Lock Picking, Climbing, Guns (Rifle), Tracking, Survival (Forest), Traps, Hand Weapon (Knife), Swimming]
  specialties: {Stealth: in the open, Surveillance: from a hide}
  style: commando
  gear: [7.62 mm Rifle, Large Knife, Class I Vest]
  tools: {Surveillance: Very Good, Climbing: Good}
  pasts: [followed a set of tracks that ended in the middle of a snowfield, watched an empty airstrip for a week and saw it used]
engineer:
  name: Field engineer
  about: Can make it run again, or make sure that it never does.
  role: technician
  weight: 2
  attributes: [intelligence, dexterity, perception, constitution, strength, willpower]
  qualities: [Contacts (salvage yards) 3, Nerves of Steel, Good Luck 2, Influence (Science & Research) 1, Hard to Kill 2, Photographic Memory]
  drawbacks: [Obsession (how it works), Impaired Senses (hearing), Reckless, Clown, Secret (a part that was never handed in) 2]
  skills: [Mechanic, Electronics, Engineer (Mechanical), Demolitions, Computers, Notice, Craft (Metalwork), Traps, Driving (Truck), Science (Physics)]
  specialties: {Mechanic: field repairs, Demolitions: defusing}
  gear: [Leather Jacket, .38 Handgun]
  tools: {Mechanic: Very Good, Electronics: Good, Demolitions: Good}
  pasts: [stripped down a crashed engine and found no way for fuel to get in, rewired a bunker that had one more floor than its plans]
getaway_driver:
  name: Getaway driver
  about: Keeps the engine running, and asks nothing.
  role: driver
  weight: 3
  attributes: [dexterity, perception, intelligence, willpower, constitution, strength]
  qualities: [Fast Reaction Time, Nerves of Steel, Situational Awareness, Contacts (garages) 3, Good Luck 3, Influence (Criminal) 1]
  drawbacks: [Reckless, Showoff, Adversary (an old crew) 3, Addiction (tobacco) 1, Secret (a hit and run) 2]
  skills: [Driving (Car), Driving (Motorcycle), Mechanic, Driving (Truck), Notice, Streetwise, Guns (Handgun), Piloting (Boat), Dodge, Brawling, Lock Picking]
  specialties: {Driving (Car): chases, Mechanic: engines}
  gear: [.38 Handgun, Leather Jacket]
  tools: {Mechanic: Very Good}
  pasts: [was overtaken on a desert road by something with no wheels, drove a passenger who did not show in the mirror]
paramedic:
  name: Paramedic
  about: Runs toward the screaming.
  role: medic
  weight: 2
  attributes: [intelligence, dexterity, constitution, perception, willpower, strength]
  qualities: [Nerves of Steel, Fast Reaction Time, Resistance (fatigue) 2, Contacts (emergency services) 3, Hard to Kill 3, Situational Awareness]
  drawbacks: [Honorable 2, Recurring Nightmares, Reckless, Addiction (coffee) 1, Clown, Secret (a patient who walked away) 2]
  skills: [First Aid, Medicine, Notice, Driving (Truck), Dodge, Humanities (Psychology), Streetwise, Climbing, Brawling, Swimming]
  specialties: {First Aid: under fire, Medicine: trauma}
  gear: [Class I Vest, 9 mm Handgun]
  tools: {First Aid: Very Good, Medicine: Good}
  pasts: [restarted a heart and heard a second one answer, reached a crash to find men in gray already loading the wounded]
occultist:
  name: Folklorist
  about: Reads the old stories as incident reports.
  role: analyst
  weight: 2
  uncanny: true
  attributes: [willpower, intelligence, perception, constitution, dexterity, strength]
  qualities: [Influence (Paranormal) 2, Increased Essence Pool 3, Contacts (rare book dealers) 2, Nerves of Steel, Photographic Memory]
  drawbacks: [Obsession (one missing book), Recurring Nightmares, Adversary (a cult) 3, Delusions (omens are everywhere) 1, Bad Luck 2]
  skills: [Occult Knowledge, Research/Investigation, Myth and Legend (Celtic), Rituals (Warding), Language (Latin), Humanities (Anthropology), Notice, Storytelling, Trance, Questioning]
  specialties: {Occult Knowledge: hauntings}
  gear: [Small Knife]
  pasts: [recorded a lullaby in a village that was drowned in 1936, inherited a library and the thing that lives in it]
psychic:
  name: Remote viewer
  about: A veteran of a program that officially failed. Best with a Talented type.
  role: analyst
  weight: 1
  uncanny: true
  attributes: [willpower, perception, intelligence, constitution, dexterity, strength]
  qualities: [Increased Essence Pool 4, Influence (Paranormal) 2, Situational Awareness, Contacts (former test subjects) 2, Good Luck 2]
  drawbacks: [Recurring Nightmares, Adversary (the old program's director) 3, Addiction (sleeping pills) 2, Paranoid, Secret (what you can do) 2]
  skills: [Trance, Occult Knowledge, Notice, Research/Investigation, Humanities (Psychology), Questioning, Fine Arts (Drawing), Smooth Talking, Stealth, Dodge]
  specialties: {Notice: body language}
  gear: [.38 Handgun, Leather Jacket]
  pasts: [sketched a hangar from four thousand miles away and was seen doing it, walked out of a laboratory by knowing when each guard would blink]

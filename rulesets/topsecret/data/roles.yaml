# Our own ideas for agents, for suggestions and the adviser. None of this is a rule.
# Attributes, skills and styles run from the most wanted down, and `weak` from the least.
handler:
  name: Handler
  job: face
  unlikely: [Stammer, Crowds]
  about: Turns strangers into sources.
  attributes: [suave, nerve, intellect, pulse, reflex]
  weak: [tech, combat, sigint, humint]
  skills: [handling, soft_skills, psyops, street_delivery, interrogation, physical_surveillance, filch]
  styles: [judo, boxing]
  backgrounds: [Diplomat, Journalist, Actor, Hotel concierge, Art dealer, Defense lawyer]
  covers: [cultural attaché, wine importer, foreign correspondent, auction house scout]
  assets:
    - {name: Expense account, die: d8, skill: Handling}
    - {name: Embassy invitation, die: d6, skill: Soft Skills}
    - {name: Pocket pistol, die: d4, kind: handgun}
    - {name: Hollow coin, die: d6, skill: Street Delivery}
    - {name: File of old secrets, die: d6, skill: PsyOps}
  pasts:
    - talked a border guard out of an arrest and into a second career
    - ran an informal network of waiters long before anyone offered to pay for it
    - was the only guest to leave a minister's party with the minister's diary
  advice: Get people talking, and keep them on your side. Leave the shooting to others.
analyst:
  name: Analyst
  job: analyst
  unlikely: [Deaf in one ear]
  about: Listens in, and finds the pattern.
  attributes: [intellect, nerve, suave, reflex, pulse]
  weak: [combat, humint, tech, sigint]
  skills: [electronic_surveillance, cryptography, hacking, physical_surveillance, psyops, interrogation, forgery]
  styles: [judo, karate]
  backgrounds: [Mathematician, Radio engineer, Forensic accountant, Translator, Air traffic controller]
  covers: [telecom auditor, visiting lecturer, insurance assessor, conference interpreter]
  assets:
    - {name: Intercept receiver, die: d8, skill: Electronic Surveillance}
    - {name: Hardened laptop, die: d6, skill: Cryptography}
    - {name: Unmarked van, die: d4, kind: vehicle}
    - {name: Telephoto camera, die: d6, skill: Physical Surveillance}
    - {name: Stolen passwords, die: d6, skill: Hacking}
  pasts:
    - noticed that a shipping forecast was being read in the wrong order
    - traced a missing pension fund through eleven shell companies, for fun
    - published a paper that three governments asked to have withdrawn
  advice: Know it before the team goes in. Plant the bugs early, and stay near the van.
technician:
  name: Technician
  job: technician
  unlikely: [Color blind]
  about: Opens, copies or defuses anything.
  attributes: [intellect, reflex, nerve, pulse, suave]
  weak: [humint, combat, sigint, tech]
  skills: [hacking, forgery, demolitions, electronic_surveillance, lock_picking, cryptography, driving]
  styles: [krav_maga, wrestling]
  backgrounds: [Locksmith, Mining engineer, Security tester, Watchmaker, Print restorer]
  covers: [elevator inspector, network contractor, museum conservator, film effects rigger]
  assets:
    - {name: Intrusion laptop, die: d8, skill: Hacking}
    - {name: Forger's kit, die: d6, skill: Forgery}
    - {name: Shaped charges, die: d6, skill: Demolitions}
    - {name: Bug sweeper, die: d6, skill: Electronic Surveillance}
    - {name: Fiber-optic probe, die: d6, skill: Lock Picking}
  pasts:
    - reported a flaw in a bank's vault by leaving a note inside it
    - kept a besieged town's lights on for a month with parts from a bus
    - was offered a choice between a trial and a job
  advice: Ask what the obstacle is made of. With the right tool, you roll its die too.
operator:
  name: Operator
  job: shooter
  unlikely: [Short-sighted, Heights]
  about: Goes through the door first.
  attributes: [reflex, pulse, nerve, intellect, suave]
  weak: [sigint, tech, humint, combat]
  skills: [firearms, hand_to_hand, protective_security, rappelling, driving, demolitions, first_aid]
  styles: [krav_maga, muay_thai, sambo, boxing]
  backgrounds: [Soldier, Police marksman, Bodyguard, Mountain rescuer, Prizefighter]
  covers: [security consultant, climbing guide, oil rig medic, stunt performer]
  assets:
    - {name: Service pistol, die: d6, kind: handgun}
    - {name: Concealed vest, die: d6, kind: armor}
    - {name: Combat knife, die: d4, kind: melee weapon}
    - {name: Folding carbine, die: d8, kind: long gun}
    - {name: Rope and descender, die: d6, skill: Rappelling}
  pasts:
    - walked an ambassador out of a burning capital, and was dismissed for the route
    - refused one order in twelve years, and turned out to be right
    - is listed as killed in a training accident
  advice: Stand between the team and the trouble. Find cover first, since it adds a die.
driver:
  name: Driver
  job: driver
  unlikely: [Short-sighted]
  about: Gets everyone out again.
  attributes: [reflex, nerve, intellect, pulse, suave]
  weak: [sigint, humint, tech, combat]
  skills: [driving, exfiltration, protective_security, street_delivery, firearms, physical_surveillance, hand_to_hand]
  styles: [boxing, wrestling]
  backgrounds: [Rally driver, Smuggler, Ambulance driver, Taxi driver, Bush pilot]
  covers: [chauffeur, long-haul trucker, classic car dealer, motorcycle courier]
  assets:
    - {name: Tuned sedan, die: d8, kind: vehicle}
    - {name: Compact pistol, die: d6, kind: handgun}
    - {name: Spare plates and papers, die: d6, skill: Exfiltration/Infiltration}
    - {name: Trail motorcycle, die: d6, kind: vehicle}
    - {name: Tire iron, die: d4, kind: melee weapon}
  pasts:
    - lost two surveillance teams in one afternoon without knowing that it was a test
    - crossed the same closed border forty times with a different cargo each time
    - picked up a wounded stranger one night and asked no questions
  advice: Learn the way out before the way in, and keep the engine running.
infiltrator:
  name: Infiltrator
  job: infiltrator
  unlikely: [Bad knee, Heights, Tight spaces]
  about: Is inside before the alarm is set.
  attributes: [reflex, suave, nerve, intellect, pulse]
  weak: [sigint, tech, combat, humint]
  skills: [lock_picking, filch, exfiltration, physical_surveillance, rappelling, hand_to_hand, soft_skills]
  styles: [jiu_jitsu, judo, karate]
  backgrounds: [Burglar, Stage magician, Circus acrobat, Private detective, Croupier]
  covers: [window cleaner, catering manager, fashion photographer, alarm salesperson]
  assets:
    - {name: Lock picks, die: d8, skill: Lock Picking}
    - {name: Climbing harness, die: d6, skill: Rappelling}
    - {name: Folding baton, die: d4, kind: melee weapon}
    - {name: Borrowed uniform, die: d6, skill: Exfiltration/Infiltration}
    - {name: Coat with deep pockets, die: d6, skill: Filch}
  pasts:
    - stole the wrong briefcase, read it, and brought it back
    - lived for a week inside a department store to win a bet
    - lifted the recruiter's badge during the interview
  advice: Go alone and quietly, then open a door for the rest.
medic:
  name: Medic
  job: medic
  unlikely: [Needles]
  about: Brings the wounded home alive.
  attributes: [intellect, nerve, pulse, suave, reflex]
  weak: [sigint, combat, humint, tech]
  skills: [first_aid, soft_skills, protective_security, driving, interrogation, exfiltration, firearms]
  styles: [judo, jiu_jitsu]
  backgrounds: [Army surgeon, Paramedic, Emergency nurse, Veterinarian, Toxicologist]
  covers: [aid worker, ship's doctor, team physiotherapist, drug company salesperson]
  assets:
    - {name: Trauma kit, die: d8, skill: First Aid}
    - {name: Private ambulance, die: d6, kind: vehicle}
    - {name: Relief agency papers, die: d6, skill: Soft Skills}
    - {name: Case of sedatives, die: d6, skill: Interrogation}
    - {name: Light vest, die: d4, kind: armor}
  pasts:
    - took a bullet out of a stranger on a kitchen table, and was offered a job by the stranger
    - refused to sign a death certificate that two governments wanted signed
    - ran a clinic that both sides of a civil war agreed to leave alone
  advice: Stay one room behind the fighting. The dying lose a hit point a minute, so get there fast.

# Education. A school gives its `package`, and `levels` to spread among its `picks`.

undergraduate:
  name: Undergraduate University
  aliases: [Undergraduate, University, College]
  about: "A first degree, which opens the professions. ROTC on the side leads to a commission."
  kind: school
  needs: {scores: {edu: 5}}
  gives: degree
  levels: edu
  most_in_one: 3
  picks: [Biology, Chemistry, Construction, Computer, Geology, Instruction, Language, Metallurgy, Meteorology, Excavation, Persuasion]
  officer_training: rotc
  contacts: {kinds: [Academic, Journalist]}

academy:
  name: National Military Academy
  aliases: [Military Academy, Academy, Service Academy]
  about: "A degree in uniform. You owe the next term as an officer, and tend to rise faster."
  kind: school
  needs: {scores: {edu: 6}}
  gives: degree
  levels: edu
  most_in_one: 3
  picks: [Construction, Combat Engineer, Riding, Leadership, Small Arms, Persuasion, Computer]
  officer_training: academy
  contacts: {count: 2, kinds: [Military], foreign: 10}

graduate:
  name: Graduate University
  aliases: [Graduate School, Grad School]
  about: "Deep study of one science: a master's the first time, a Ph.D. after that."
  kind: school
  needs: {scores: {edu: 7, int: 7}, schooling: [degree]}
  gives: masters
  specialties: [Biology, Chemistry, Construction, Geology, Metallurgy, Meteorology, Excavation]
  specialty_levels: 4
  levels: 2
  picks: [Computer, Instruction, Leadership, Persuasion]
  contacts: {kinds: [Academic, Government]}

law_school:
  name: Law School
  about: "Learn to question and to argue. It leads to the bar or to a federal badge."
  kind: school
  needs: {scores: {edu: 5, int: 5}, schooling: [degree]}
  gives: law
  package: {Interrogation: 2, Observation: 2, Persuasion: 2}
  contacts: {kinds: [Academic, Government], foreign: 9}

medical_school:
  name: Medical School
  aliases: [Med School]
  about: "The best medical training there is. The army will make you a captain when war comes."
  kind: school
  needs: {skills: {Biology: 3, Chemistry: 2}, schooling: [degree]}
  gives: medical
  package: {Computer: 1, Medical: 6, Observation: 1}
  commission: {career: doctor, grade: 2, for_life: true}
  contacts: {kinds: [Medical], foreign: 8}

technical_school:
  name: Technical School
  aliases: [Tech School]
  about: "A practical trade, open to anyone: engines, circuits, first aid or flying."
  kind: school
  gives: technical
  levels: 6
  picks: [Aircraft Mechanic, Computer, Electronics, Gunsmith, Machinist, Mechanic, Medical, Metallurgy, Pilot]
  contacts:
    kinds: [Specialist (Aircraft Mechanic), Specialist (Computer), Specialist (Electronics), Specialist (Gunsmith), Specialist (Machinist), Specialist (Mechanic), Specialist (Medical), Specialist (Metallurgy), Specialist (Pilot)]

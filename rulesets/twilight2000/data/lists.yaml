# The short lists of character generation.

background:
  - Language
  - Swimming
  - Ground Vehicle (Wheeled)
  - Computer
  - Unarmed Martial Arts
  - Riding
  - Survival
  - Small Watercraft
  - Ground Vehicle (Motorcycle)
  - Tracking
  - Farming

secondary:
  - Acrobatics
  - Archery
  - Climbing
  - Disguise
  - Early Firearms
  - Ground Vehicle (Motorcycle)
  - Ground Vehicle (Wheeled)
  - Language
  - Medical (Trauma Aid)
  - Observation
  - Parachute
  - Pilot
  - Riding
  - Scuba
  - Small Arms
  - Small Watercraft
  - Snow Skiing
  - Survival
  - Swimming
  - Tracking
  - Unarmed Martial Arts

# The secondary activities that raise an attribute.
pastimes: {str: Weight lifting, con: Jogging, edu: Night school}
raised: {str: Strength, con: Constitution, edu: Education}

nco: [Leadership, Instruction, Persuasion]

contact_kinds:
  Academic: "A scholar or writer, who may now sit on a town council."
  Business: "An executive or banker, who may now be a trader."
  Criminal: "A crook, who has probably taken to smuggling or banditry."
  Entertainment: "Someone from stage or screen, who could be anywhere by now."
  Government: "An official, who may still be in charge of something."
  Intelligence Community: "A spy or an analyst, who may not have retired."
  Journalist: "A reporter, perhaps stranded by the last big story."
  Law Enforcement: "A police officer, who is likely to be keeping order somewhere."
  Medical: "A doctor or hospital worker, with more patients than ever."
  Military: "A soldier, who may now fight for anyone."
  Specialist: "An expert, with level 8 in one skill."
  Wealthy: "Once rich, and now either powerful or destitute."

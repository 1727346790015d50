# What suits any profession, once its own lists are used up.
qualities: [Hard to Kill 3, Good Luck 2, Resources 2, Contacts (old friends) 2, Charisma 2, Fast Reaction Time, Situational Awareness, Status 2, Resistance (fatigue) 2, Attractiveness 1]
drawbacks: [Recurring Nightmares, Honorable 1, Bad Luck 1, Secret (a past mistake) 2, Adversary (an old rival) 3, Paranoid]
skills: [Notice, Dodge, Driving (Car), Guns (Handgun), Computers, First Aid]
# A skill, and the habit that it shows in.
pastimes:
  Play Instrument (Piano): plays piano badly, late at night
  Sport (Baseball): never misses a home game
  Running (Marathon): runs before dawn, by a different route each day
  Craft (Carpentry): has been building the same boat for years
  Gambling: keeps a seat at a Thursday poker game
  Dancing: goes dancing under another name
  Science (Astronomy): owns a telescope, and no longer enjoys it
  Swimming: swims in cold water to think
# Gear that would do as well as the rest of its row.
alike:
  - [.22 Handgun, .32 Handgun, .38 Handgun, .357 Magnum]
  - [9 mm Handgun, 10 mm Handgun, .45 Handgun]
  - [5.56 mm Assault Rifle, 7.62 mm Assault Rifle]
  - [5.56 mm Rifle, .30-06 Rifle, 7.62 mm Rifle]
  - [Small Knife, Large Knife]
  - [Leather Jacket, Class I Vest]
  - [Class IIa Vest, Class II Vest]
  - [Class IIIa Vest, Class III Vest]
# Our own names for powers, since we found no list.
powers: [Telepathy, Clairvoyance, Precognition, Psychokinesis, Psychometry, Psychic Healing]
styles:
  striker:
    core: [Punch, Kick, Roll with Blow]
    moves: [Counterpunch, Spin Kick, Jab, Break Fall, Trip, Elbow, Flip]
    combos: [Block-Counterpunch-Kick, Punch-Kick]
  grappler:
    core: [Grab, Judo Throw, Punch]
    moves: [Arm Lock, Disarm, Break Fall, Choke, Break Free, Roll with Blow, Trip]
    combos: [Block-Grab-Judo Throw, Grab-Judo Throw]
  commando:
    core: [Punch, Kick, Grab]
    moves: [Choke, Knee Strike, Disarm, Break Neck, Break Fall, Elbow]
    combos: [Block-Grab-Choke, Grab-Punch]
  gun_fu:
    core: [Punch, Kick, Disarm]
    moves: [Shoot, Draw Pistol, Pistol Whip, Roll with Blow, Trip, Elbow]
    combos: [Block-Draw Pistol-Shoot, Disarm-Punch]

# Body Armor. `covers` is the range of hit-location rolls that it protects.
armor:
  partial_vest_2: {name: "Partial Vest, DEF 2", aliases: [Partial Vest 2], defense: 2, covers: [10, 13], size: 0, keywords: [bulletproof vest, Kevlar], about: "Stops 2 BODY of a hit on chest, stomach and vitals."}
  partial_vest_3: {name: "Partial Vest, DEF 3", aliases: [Partial Vest 3], defense: 3, covers: [10, 13], size: 2, about: "Stops 3 BODY of a hit on chest, stomach and vitals."}
  partial_vest_4: {name: "Partial Vest, DEF 4", aliases: [Partial Vest 4], defense: 4, covers: [10, 13], size: 4, about: "Stops 4 BODY of a hit on chest, stomach and vitals."}
  partial_vest_5: {name: "Partial Vest, DEF 5", aliases: [Partial Vest 5], defense: 5, covers: [10, 13], size: 6, about: "Stops 5 BODY of a hit on chest, stomach and vitals."}
  partial_vest_6: {name: "Partial Vest, DEF 6", aliases: [Partial Vest 6], defense: 6, covers: [10, 13], size: 8, about: "Stops 6 BODY of a hit on chest, stomach and vitals."}
  partial_vest_7: {name: "Partial Vest, DEF 7", aliases: [Partial Vest 7], defense: 7, covers: [10, 13], size: 10, about: "Stops 7 BODY of a hit on chest, stomach and vitals."}
  full_vest_2: {name: "Full Vest, DEF 2", aliases: [Full Vest 2], defense: 2, covers: [9, 13], size: 2, keywords: [bulletproof vest, Kevlar], about: "Stops 2 BODY of a hit on shoulders to vitals."}
  full_vest_3: {name: "Full Vest, DEF 3", aliases: [Full Vest 3], defense: 3, covers: [9, 13], size: 4, about: "Stops 3 BODY of a hit on shoulders to vitals."}
  full_vest_4: {name: "Full Vest, DEF 4", aliases: [Full Vest 4], defense: 4, covers: [9, 13], size: 6, about: "Stops 4 BODY of a hit on shoulders to vitals."}
  full_vest_5: {name: "Full Vest, DEF 5", aliases: [Full Vest 5], defense: 5, covers: [9, 13], size: 8, about: "Stops 5 BODY of a hit on shoulders to vitals."}
  full_vest_6: {name: "Full Vest, DEF 6", aliases: [Full Vest 6], defense: 6, covers: [9, 13], size: 10, about: "Stops 6 BODY of a hit on shoulders to vitals."}
  full_vest_7: {name: "Full Vest, DEF 7", aliases: [Full Vest 7], defense: 7, covers: [9, 13], size: 12, about: "Stops 7 BODY of a hit on shoulders to vitals."}
  jacket_2: {name: "Jacket, DEF 2", aliases: [Jacket 2], defense: 2, covers: [8, 14], size: 4, about: "Stops 2 BODY of a hit on upper arms to thighs."}
  jacket_3: {name: "Jacket, DEF 3", aliases: [Jacket 3], defense: 3, covers: [8, 14], size: 6, about: "Stops 3 BODY of a hit on upper arms to thighs."}
  jacket_4: {name: "Jacket, DEF 4", aliases: [Jacket 4], defense: 4, covers: [8, 14], size: 8, about: "Stops 4 BODY of a hit on upper arms to thighs."}
  jacket_5: {name: "Jacket, DEF 5", aliases: [Jacket 5], defense: 5, covers: [8, 14], size: 10, about: "Stops 5 BODY of a hit on upper arms to thighs."}
  jacket_6: {name: "Jacket, DEF 6", aliases: [Jacket 6], defense: 6, covers: [8, 14], size: 12, about: "Stops 6 BODY of a hit on upper arms to thighs."}
  body_suit_2: {name: "Body Suit, DEF 2", aliases: [Body Suit 2], defense: 2, covers: [7, 16], size: 6, about: "Stops 2 BODY of a hit on all but head, hands and feet."}
  body_suit_3: {name: "Body Suit, DEF 3", aliases: [Body Suit 3], defense: 3, covers: [7, 16], size: 8, about: "Stops 3 BODY of a hit on all but head, hands and feet."}
  body_suit_4: {name: "Body Suit, DEF 4", aliases: [Body Suit 4], defense: 4, covers: [7, 16], size: 10, about: "Stops 4 BODY of a hit on all but head, hands and feet."}
  body_suit_5: {name: "Body Suit, DEF 5", aliases: [Body Suit 5], defense: 5, covers: [7, 16], size: 12, about: "Stops 5 BODY of a hit on all but head, hands and feet."}

# Equipment List. `agency` modifies the Agency Roll to be issued it; an item with none is there for
# the asking. `improves` names the roll that a better model adds to. Size -1 is tiny.
# The list's minus signs and footnote marks are illegible, so only its plain figures are confirmed.
equipment:
  binoculars: {name: Binoculars, size: 3, improves: sight Perception, unconfirmed: [agency], about: "Watch from a distance."}
  broom: {name: Broom (bug detector), aliases: [Broom, Bug detector], agency: -2, size: 3, unconfirmed: [agency], about: "Sweeps a room for bugs, even without the Bugging skill."}
  climbing_gear: {name: Climbing Gear, agency: 0, size: 7, improves: Climbing, about: "Rope, harness and spikes."}
  disguise_kit: {name: Disguise Kit, agency: -2, size: 3, improves: Disguise, unconfirmed: [agency, size], about: "Make-up and dyes, with which you can disguise other people too."}
  electronics_tools: {name: Electronics Tools, agency: 0, size: 4, improves: Electronics, about: "Needed to mend or rewire anything."}
  gun_holster: {name: Gun Holster, aliases: [Holster], unconfirmed: [agency, size], about: "Saves half a phase on the draw. It takes the gun's Size."}
  handcuffs: {name: Handcuffs, size: 1, questions: [cuffs], unconfirmed: [agency], about: "Hold a prisoner who can't pick locks or slip them."}
  infrared_sight: {name: Infrared Sight, agency: -4, size: 5, improves: sight Perception, unconfirmed: [agency], keywords: [night vision], about: "See in the dark by infrared light."}
  infrared_flashlight: {name: Infrared Flashlight, agency: -4, size: 3, improves: sight Perception, unconfirmed: [agency], about: "A beam that only an infrared sight can see."}
  knife_sheath: {name: Knife Sheath, aliases: [Sheath], unconfirmed: [agency, size], about: "Saves half a phase on the draw. It takes the knife's Size."}
  light_intensifier: {name: Light Intensifier, aliases: [Light Intensifer], agency: -4, size: 5, improves: sight Perception, unconfirmed: [agency], keywords: [night vision], about: "Turns starlight into day."}
  listening_devices: {name: Listening Devices, aliases: [Listening Devices (bugs), Bugs], agency: -2, size: -1, improves: hearing Perception, unconfirmed: [agency, size], keywords: [bug], about: "Bugs to leave behind in a room."}
  lockpicks: {name: Lockpicks, agency: 0, size: -1, improves: Lockpicking, unconfirmed: [size], about: "Without them, Lockpicking is at -1 to -3."}
  mechanical_tools: {name: Mechanical Tools, agency: 0, size: 8, improves: Mechanic, about: "Needed for most Mechanic rolls."}
  medical_kit: {name: Medical Kit, size: 2, improves: Paramedic, unconfirmed: [agency], keywords: [first aid], about: "Needed for most Paramedic rolls."}
  metal_detector: {name: Metal Detector, agency: -4, size: 6, improves: Perception, unconfirmed: [agency], about: "Finds hidden guns and buried metal."}
  minox_camera: {name: Minox Camera, agency: 0, size: -1, unconfirmed: [size], about: "A miniature camera for documents, good in poor light."}
  parabolic_microphone: {name: Parabolic Microphone, agency: -4, size: 7, improves: hearing Perception, unconfirmed: [agency], about: "Overhear talk from across a street."}
  parachute: {name: Parachute, agency: -4, size: 8, unconfirmed: [agency], about: "Turns any fall into a 4-metre drop."}
  phone_taps: {name: Phone Taps, aliases: [Phone tap], agency: -2, size: -1, unconfirmed: [agency, size], keywords: [wiretap], about: "Listen to a telephone line from outside the building."}
  phone_tap_detector: {name: Phone Tap Detector, agency: 0, size: 3, about: "Finds a tap, on an Electronics roll."}
  portable_radio: {name: Portable Radio, aliases: [Radio], agency: 0, size: 3, questions: [radio, radio_range], about: "Receives, sends or both. More range makes it bigger."}
  radio_direction_finder: {name: Radio Direction Finder, agency: -4, size: 3, unconfirmed: [agency], about: "Points toward a transmitter or a homer, on an Electronics roll."}
  radio_emission_sweeper: {name: Radio Emission Sweeper, agency: -2, size: 1, unconfirmed: [agency], about: "Warns of a transmitter close by."}
  radio_homers: {name: Radio Homers, aliases: [Radio homer], agency: -2, size: -1, unconfirmed: [agency, size], keywords: [tracker], about: "Beacons to stick on a car and follow."}
  telescope: {name: Telescope, size: 2, improves: sight Perception, unconfirmed: [agency], about: "A pocket spyglass."}
  walkie_talkie: {name: Walkie Talkie, size: 2, unconfirmed: [agency], about: "Keeps a team in touch."}

# The Agency Roll modifier for equipment that is better by +1 to +5.
better_equipment: [-1, -2, -4, -8, -16]
better_equipment_unconfirmed: [4, 5]

# Concealment Table. A garment that `opens` hides 2 more when it is left unbuttoned.
hiding_places:
  suit_jacket: {name: suit jacket, size: 4, opens: true, about: "Hides most pistols."}
  jacket: {name: jacket, aliases: [windbreaker], size: 6, opens: true, about: "A windbreaker, loose enough for a magnum."}
  coat: {name: coat, aliases: [under coat], size: 8, opens: true, about: "A long, heavy jacket."}
  overcoat: {name: overcoat, aliases: [trenchcoat], size: 10, opens: true, about: "Room for a sawn-off shotgun."}
  shirt: {name: shirt, aliases: [blouse, shirt or blouse], size: 1, about: "Only the smallest things."}
  boots: {name: boots, aliases: [boot, in boots], size: 2, about: "A knife or a backup gun."}
  skirt: {name: skirt, aliases: [dress, skirt or dress, under skirt or dress], size: 3, about: "Strapped to the thigh."}
  hat: {name: hat, aliases: [under a hat], size: 2, about: "Until somebody asks you to take it off."}
  small_handbag: {name: small handbag, size: 3, about: "An evening bag."}
  camera_case: {name: camera case, size: 4, about: "Natural on a tourist or a reporter."}
  large_handbag: {name: large handbag, size: 5, about: "A shoulder bag."}
  briefcase: {name: briefcase, size: 8, about: "Takes a folded submachine gun."}

code_names: [Abacus, Adder, Almanac, Anvil, Argent, Aurora, Banjo, Basalt, Beacon, Bishop, Bramble,
  Cadence, Caliper, Canary, Cinder, Citadel, Cobalt, Comet, Compass, Corsair, Cricket, Cypress,
  Dervish, Domino, Drifter, Echo, Ember, Fathom, Ferret, Flint, Foxglove, Gambit, Garnet, Glacier,
  Gossamer, Halyard, Harrier, Heron, Hornet, Indigo, Ivory, Jackdaw, Javelin, Juniper, Kestrel,
  Lantern, Larkspur, Locket, Lynx, Magpie, Mantis, Marlin, Meridian, Mirage, Mistral, Monsoon,
  Nettle, Nocturne, Nomad, Obelisk, Onyx, Orchid, Osprey, Paladin, Pendulum, Pilgrim, Quarry, Quill,
  Rapier, Riddle, Rook, Sable, Saffron, Sextant, Sirocco, Sonnet, Sparrow, Talisman, Tempest,
  Thistle, Tinder, Topaz, Tundra, Vesper, Viceroy, Walnut, Whisper, Wren, Zenith, Zephyr]
# Where a cover identity lives.
postings: [Amsterdam, Athens, Bangkok, Barcelona, Beirut, Casablanca, Copenhagen, Dakar, Dubai,
  Havana, Helsinki, Hong Kong, Jakarta, Lima, Lisbon, Macau, Manila, Miami, Monaco, Montevideo,
  Odessa, Panama City, Riga, San Francisco, Singapore, Sydney, Tangier, Valletta]
# By the best ability.
looks:
  str: [Broad as a doorway, Thick in the neck and scarred in the knuckles, Tall and heavy-shouldered]
  dex: [Wiry and never quite still, Small and light on the feet, Lean and exact in every movement,
    Long-fingered and unhurried]
  con: [Weathered and tireless, Stocky and much mended, Square-built and never ill]
  int: [Rumpled and two steps ahead, Pale from too many late nights, Neat and quick to correct people]
  wis: [Quiet and watchful, Prematurely gray and hard to surprise, Easy to overlook and slow to speak]
  cha: [Beautifully dressed at any hour, Warm-voiced and quick to laugh, At home in any room,
    Striking and well aware of it]
# By the subject that Hobby would have.
habits:
  birdwatching: keeps a list of the birds seen on each mission
  chess: plays chess by mail with an old enemy
  classic cars: has been restoring the same roadster for years
  cooking: insists on cooking for the team the night before a job
  fishing: ties fishing flies during briefings
  gambling: settles small decisions by cutting a deck of cards
  gardening: worries about {his} orchids when abroad
  jazz: hums old jazz tunes when things go wrong
  old films: has a line from an old film for every disaster
  opera: times every job against an aria
  puzzles: does the crossword in ink, even on a stakeout
  running: learns each new city by running it at dawn
  sketching: sketches strangers, and then burns the page
  stamps: sends {his} mother a postcard from the wrong country
  watches: wears a stopped watch and will not say why
  wine: judges people by what they order to drink
# How each department came by an agent.
recruitments:
  home_office: ["{department} had its eye on {him} for years", "{department} took {him} on for {his} uncanny luck"]
  power_brokerage: ["{department} recruited {him} over a very long lunch", "{department} wanted {his} address book"]
  military_operations: ["{department} borrowed {him} for one job and never gave {him} back", "{department} found {his} name on an old reserve list"]
  computer_espionage: ["{department} caught {him} reading its mail", "{department} hired {him} without ever meeting {him}"]
  urban_assault: ["{department} saw {him} keep {his} head in a crowded station", "{department} signed {him} after one afternoon on the range"]
  black_ops: ["{department} arranged {his} funeral, and then {his} training", "{department} chose {him} for being the only one to come back"]
  wetworks: ["{department} was sent to remove {him}, and made an offer instead", "{department} noticed what happens to {his} enemies"]
  basement: ["{department} believed {his} report when nobody else did", "{department} called the day after something impossible happened to {him}"]

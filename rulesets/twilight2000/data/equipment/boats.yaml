# The boats' cards, in the Price List's order. Loads are in kilograms.

barge:
  name: Barge
  about: A huge floating hold for a tug to pull.
  category: Boats
  price: 50000
  west: C
  east: C
  weight: null
  tonnage: 1400
  draft: 2
  load: 1400000
  crew: 1
  optimum_crew: 2
  propulsion: towed
  travel_move: null
  maintenance: 2

medium_motorboat:
  name: Medium Motorboat
  about: A cabin cruiser or fishing boat.
  category: Boats
  price: 20000
  west: C
  east: C
  weight: null
  tonnage: 20
  draft: 1
  load: 2000
  crew: 2
  optimum_crew: 8
  propulsion: motor
  travel_move: [12, 12]
  fuels: [diesel, alcohol]
  fuel_capacity: 400
  fuel_consumption: 40
  maintenance: 6
  night_vision: White light spotlight

pbr:
  name: PBR
  aliases: ["PBR (Patrol Boat, River)", River Patrol Boat]
  about: A fast river gunboat with no armor.
  category: Boats
  price: 40000
  west: R
  east: R
  weight: null
  tonnage: 20
  draft: 1
  load: 1000
  crew: 2
  optimum_crew: 8
  propulsion: motor
  travel_move: [24, 24]
  fuels: [diesel, alcohol]
  fuel_capacity: 500
  fuel_consumption: 50
  maintenance: 6
  night_vision: White light spotlight
  armament: AGS-17 at the bow, a DShK on each side

river_tug:
  name: River Tug
  aliases: [River Tugboat]
  about: Pulls barges, and burns coal or wood.
  category: Boats
  price: 200000
  west: S
  east: S
  weight: null
  tonnage: 200
  draft: 2
  load: 20000
  crew: 4
  optimum_crew: 10
  propulsion: motor
  travel_move: [8, 8]
  fuels: [coal, wood]
  fuel_capacity: 1000
  fuel_consumption: 100
  maintenance: 15
  night_vision: 2 white light spotlights
  armament: Varies (usually four PKs or DShKs, and a deck gun)

small_motorboat:
  name: Small Motorboat
  about: A quick open boat.
  category: Boats
  price: 10000
  west: C
  east: C
  weight: null
  tonnage: 10
  draft: 1
  load: 1000
  crew: 1
  optimum_crew: 2
  propulsion: motor
  travel_move: [16, 16]
  fuels: [diesel, alcohol]
  fuel_capacity: 220
  fuel_consumption: 20
  maintenance: 4

small_sailing_boat:
  name: Small Sailing Boat
  about: A little yacht that needs only wind.
  category: Boats
  price: 5000
  west: C
  east: C
  weight: null
  tonnage: 10
  draft: 2
  load: 1000
  crew: 2
  optimum_crew: 4
  propulsion: sail
  travel_move: [8, 8]
  maintenance: 2

torpedo_boat:
  name: Torpedo Boat
  about: A steel gunboat whose torpedo tubes are dead.
  category: Boats
  price: 100000
  west: R
  east: R
  weight: null
  tonnage: 70
  draft: 1
  load: 5000
  crew: 3
  optimum_crew: 16
  propulsion: motor
  travel_move: [12, 12]
  fuels: [diesel, alcohol]
  fuel_capacity: 1800
  fuel_consumption: 110
  maintenance: 10
  night_vision: White light spotlight
  armament: Two twin 23mm autocannons, four PKs

very_small_open_boat:
  name: Very Small Open Boat
  aliases: [Rowboat, Canoe]
  about: Light enough to carry, or to lash on a vehicle.
  category: Boats
  price: 100
  west: C
  east: C
  weight: null
  tonnage: 1
  draft: 0.5
  load: 100
  crew: 2
  optimum_crew: 4
  propulsion: muscle
  travel_move: [4, 4]
  maintenance: 1

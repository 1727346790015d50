# The Price List's gear and fuel, by category, with weights from the Equipment List. A weight of 0
# is one that the book calls negligible.

# Explosives
dynamite: {name: Dynamite Stick, aliases: [Dynamite], category: Explosives, price: 10, weight: 0.25, west: C, east: C, demolition_points: 1, about: "A common blasting explosive."}
dynamite_case: {name: "Dynamite, Case", category: Explosives, price: 750, weight: 30, unit: case of 100, west: C, east: C, case_of: [dynamite, 100], about: "Enough sticks for a big demolition job."}
plastic_explosive: {name: Plastic Explosive, category: Explosives, price: 30, weight: 1, unit: block, west: S, east: R, demolition_points: 6, about: "A strong charge that you shape by hand. Needs a blasting cap."}
plastic_explosive_case: {name: "Plastic Explosive, Case", category: Explosives, price: 650, weight: 30, unit: case of 20, west: S, east: R, case_of: [plastic_explosive, 20], about: "Blocks in bulk, though dearer than singly."}
antipersonnel_mine: {name: "Mine, Antipersonnel", aliases: [Antipersonnel Mine], category: Explosives, price: 50, weight: 20, west: C, east: C, demolition_points: 6, about: "A buried trap for people on foot."}
antipersonnel_mine_case: {name: "Mine, Antipersonnel, Case", category: Explosives, price: 200, weight: 84, unit: case of 4, west: C, east: C, case_of: [antipersonnel_mine, 4], about: "Enough to close a footpath."}
antitank_mine: {name: "Mine, Antitank", aliases: [Antitank Mine], category: Explosives, price: 100, weight: 35, west: S, east: S, demolition_points: 18, about: "A buried trap for vehicles."}
antitank_mine_case: {name: "Mine, Antitank, Case", category: Explosives, price: 200, weight: 74, unit: case of 2, west: S, east: S, case_of: [antitank_mine, 2], about: "Enough to close a road."}
directional_mine: {name: "Mine, Directional", aliases: [Directional Mine, Claymore], category: Explosives, price: 250, weight: 2, west: S, east: R, demolition_points: 4, about: "Sprays fragments one way, on a tripwire or on command."}
directional_mine_case: {name: "Mine, Directional, Case", category: Explosives, price: 800, weight: 12, unit: case of 6, west: S, east: R, case_of: [directional_mine, 6], about: "Enough to ring a camp."}
demolitions_kit: {name: Engineer Demolitions Kit, aliases: [Demolitions Kit, Demolition Kit], category: Explosives, price: 750, weight: 30, west: C, east: C, about: "Everything for setting off a charge but the explosive."}
# The kit's parts, which the Equipment List prices and the Price List leaves out.
demolition_tools: {name: Demolition Tools, category: Explosives, price: 50, weight: 4, unit: set, west: C, east: C, about: "For making up charges."}
electric_blasting_cap: {name: "Blasting Cap, Electric", aliases: [Electric Blasting Cap], category: Explosives, price: 2, weight: 0, west: C, east: C, about: "Sets off one charge by wire."}
nonelectric_blasting_cap: {name: "Blasting Cap, Nonelectric", aliases: [Nonelectric Blasting Cap], category: Explosives, price: 2, weight: 0, west: C, east: C, about: "Sets off one charge by fuse."}
# The book does not say whether this price is for one spool or for the kit's two.
electrical_wire: {name: "Wire, Electrical", aliases: [Electrical Wire], category: Explosives, price: 50, weight: 5, unit: 100 m spool, west: V, east: V, unconfirmed: [price], about: "Links as many as 10 electric caps."}
tripwire: {name: "Wire, Trip", aliases: [Tripwire], category: Explosives, price: 10, weight: 2, unit: 500 m spool, west: V, east: V, about: "For booby traps."}
blasting_machine: {name: Blasting Machine, category: Explosives, price: 50, weight: 0.5, west: C, east: C, about: "Crank it to fire as many as 10 electric caps."}
instant_fuse: {name: "Fuse, Instant", aliases: [Instant Fuse], category: Explosives, price: 100, weight: 3, unit: 100 m coil, west: C, east: C, about: "Fires nonelectric caps with no delay."}
time_fuse: {name: "Fuse, Time", aliases: [Time Fuse], category: Explosives, price: 75, weight: 3, unit: 100 m coil, west: V, east: V, about: "Each meter gives you 100 seconds to get clear."}
m60_fuse_igniter: {name: "Igniter, Fuse, M60", aliases: [M60 Fuse Igniter], category: Explosives, price: 3, weight: 0, west: C, east: C, about: "Lights a fuse when pulled, in any weather."}
m2a1_timer: {name: "Timer, M2A1", aliases: [M2A1 Timer], category: Explosives, price: 20, weight: 0.25, west: S, east: S, about: "Fires electric caps as much as two days later."}
m4a1_igniter: {name: "Igniter, M4A1", aliases: [M4A1 Igniter], category: Explosives, price: 10, weight: 0, west: R, east: R, about: "Springs a trap whether its wire is pulled or cut."}

# Generators
generator_1_5kw: {name: "Generator, 1.5 Kilowatt", aliases: [1.5 Kilowatt Generator], category: Generators, price: 200, weight: 50, west: C, east: C, power_output: 1.5, fuel_consumption: 2, about: "Charges batteries and runs a freezer."}
generator_5kw: {name: "Generator, 5 Kilowatt", aliases: [5 Kilowatt Generator], category: Generators, price: 700, weight: 150, west: C, east: C, power_output: 5, fuel_consumption: 5, about: "Runs power tools or a heater."}
generator_10kw: {name: "Generator, 10 Kilowatt", aliases: [10 Kilowatt Generator], category: Generators, price: 1200, weight: 250, west: S, east: S, power_output: 10, fuel_consumption: 7, about: "Powers a small camp."}
generator_60kw: {name: "Generator, 60 Kilowatt", aliases: [60 Kilowatt Generator], category: Generators, price: 8000, weight: 600, west: S, east: S, power_output: 60, fuel_consumption: 40, about: "Runs a machine shop."}
generator_100kw: {name: "Generator, 100 Kilowatt", aliases: [100 Kilowatt Generator], category: Generators, price: 15000, weight: 1000, west: R, east: R, power_output: 100, fuel_consumption: 55, about: "Powers a large camp."}
generator_500kw: {name: "Generator, 500 Kilowatt", aliases: [500 Kilowatt Generator], category: Generators, price: 50000, weight: 2500, west: R, east: R, power_output: 500, fuel_consumption: 170, about: "Powers a settlement."}

# Stills
small_still: {name: "Still, Small", aliases: [Small Still], category: Stills, price: 500, weight: 700, west: V, east: V, still: {kilograms_in: 30, liters_out: 5}, about: "Brews a trickle of fuel from plants."}
medium_still: {name: "Still, Medium", aliases: [Medium Still], category: Stills, price: 2500, weight: 2000, west: V, east: V, still: {kilograms_in: 80, liters_out: 35}, about: "Brews fuel from plants, and fits on a truck."}
large_still: {name: "Still, Large", aliases: [Large Still], category: Stills, price: 200000, weight: 83000, west: C, east: C, still: {kilograms_in: 3000, liters_out: 2400}, about: "A fuel factory, too big to move."}

# Heaters and Coolers
# The heater's 175 kilowatts may have lost a decimal point.
water_heater: {name: "Water Heater, 150-Liter", aliases: [150-Liter Water Heater], category: Heaters and Coolers, price: 1500, weight: 180, west: C, east: C, power_consumption: 175, unconfirmed: [power_consumption], about: "Hot water for a camp."}
field_cooker: {name: "Field Cooker, Military", aliases: [Field Cooker], category: Heaters and Coolers, price: 1000, weight: 250, west: C, east: C, fuel_consumption: 8, about: "Hot meals for a whole unit."}
large_freezer: {name: "Freezer, Large", aliases: [Large Freezer], category: Heaters and Coolers, price: 1000, weight: 175, west: S, east: S, power_consumption: 1.4, about: "Keeps meat in bulk. Needs a generator."}
small_freezer: {name: "Freezer, Small", aliases: [Small Freezer], category: Heaters and Coolers, price: 100, weight: 20, west: S, east: S, power_consumption: 0.12, about: "Keeps a little food or medicine frozen. Runs off a vehicle."}
portable_heater: {name: Portable Heater, category: Heaters and Coolers, price: 200, weight: 3, west: C, east: C, power_consumption: 4.75, about: "Warms a room."}
large_refrigerator: {name: "Refrigerator, Large", aliases: [Large Refrigerator], category: Heaters and Coolers, price: 1000, weight: 150, west: S, east: S, power_consumption: 1.3, about: "Keeps a unit's food cool."}
small_refrigerator: {name: "Refrigerator, Small", aliases: [Small Refrigerator], category: Heaters and Coolers, price: 100, weight: 20, west: C, east: C, power_consumption: 0.1, about: "Keeps medicine cool. Runs off a vehicle."}

# Hand Tools
aircraft_tools: {name: Aircraft Tools, category: Hand Tools, price: 2000, weight: 22, west: R, east: R, about: "For servicing planes and helicopters."}
arc_welder: {name: Arc Welder, category: Hand Tools, price: 500, weight: 75, west: S, east: S, fuel_consumption: 40, about: "Joins metal, and makes its own power."}
basic_tool_kit: {name: Basic Tool Kit, category: Hand Tools, price: 200, weight: 5, west: V, east: V, about: "For everyday repairs."}
construction_tools: {name: Construction Tools, category: Hand Tools, price: 500, weight: 30, west: C, east: C, about: "For building in wood."}
electrical_repair_tools: {name: Electrical Repair Tools, aliases: [Electrical Repair], category: Hand Tools, price: 500, weight: 3, west: C, east: C, about: "For mending wiring and motors."}
electronic_repair_tools: {name: Electronic Repair Tools, aliases: [Electronic Repair], category: Hand Tools, price: 1000, weight: 3, west: S, east: S, about: "For mending radios and radars."}
excavating_tools: {name: Excavating Tools, category: Hand Tools, price: 300, weight: 20, west: V, east: V, about: "For digging in."}
heavy_ordnance_tools: {name: Heavy Ordnance Tools, category: Hand Tools, price: 750, weight: 25, west: S, east: S, about: "For servicing big guns."}
lockpick_tools: {name: Lockpick Tools, aliases: [Lockpicks], category: Hand Tools, price: 20, weight: 0.5, west: V, east: V, about: "For getting in without a key."}
portable_machine_shop: {name: Portable Machine Shop, category: Hand Tools, price: 75000, weight: 1750, west: R, east: R, power_consumption: 60, about: "A towed workshop for making parts."}
power_hand_tools: {name: Power Hand Tools, category: Hand Tools, price: 500, weight: 35, west: C, east: C, power_consumption: 4, about: "Electric saws and drills."}
small_arms_tools: {name: Small Arms Tools, category: Hand Tools, price: 200, weight: 5, west: S, east: S, about: "For servicing rifles and pistols."}
tracked_vehicle_tools: {name: Tracked Vehicle Tools, category: Hand Tools, price: 1000, weight: 15, west: S, east: S, about: "For servicing tanks and carriers."}
wheeled_vehicle_tools: {name: Wheeled Vehicle Tools, category: Hand Tools, price: 500, weight: 10, west: C, east: C, about: "For servicing cars and trucks."}

# Radios
hand_radio: {name: "Radio, 0.5km Hand", aliases: [0.5km Hand Radio, Hand Radio], category: Radios, price: 250, weight: 0.5, west: C, east: C, about: "Keeps a squad in touch."}
manpack_radio: {name: "Radio, 1/6km Manpack/Vehicular", aliases: [Manpack Radio], category: Radios, price: 500, weight: 5, west: S, east: S, about: "Short range is 1 km on batteries, 6 km in a vehicle."}
# $1,500 in the Price List.
secure_manpack_radio: {name: "Radio, 1/6km Secure Manpack/Vehicular", aliases: [Secure Manpack Radio], category: Radios, price: 2000, weight: 10, west: S, east: S, unconfirmed: [price], about: "A manpack radio that eavesdroppers can't follow."}
vehicle_radio: {name: "Radio, 13km Vehicle", aliases: [13km Vehicle Radio, Vehicle Radio], category: Radios, price: 1500, weight: 15, west: S, east: S, about: "Reaches far, on a vehicle's power."}
secure_vehicle_radio: {name: "Radio, 13km Secure Vehicle", aliases: [Secure Vehicle Radio], category: Radios, price: 6000, weight: 15, west: R, east: R, about: "A vehicle radio that eavesdroppers can't follow."}

# Vision Devices
binoculars: {name: "Binoculars, 4x", aliases: [4x Binoculars, Binoculars], category: Vision Devices, price: 100, weight: 0.5, west: V, east: V, about: "Watch from a distance."}
image_intensifier: {name: "Image Intensifier, 25x", aliases: [25x Image Intensifier, Image Intensifier], category: Vision Devices, price: 2500, weight: 1, west: S, east: S, about: "Binoculars that work in near darkness."}
ir_goggles: {name: IR Goggles, aliases: [Infrared Goggles], category: Vision Devices, price: 250, weight: 0.5, west: C, east: C, about: "Night vision, on batteries."}
ir_spotlight: {name: IR Spotlight, aliases: [Infrared Spotlight], category: Vision Devices, price: 150, weight: 3, west: C, east: C, about: "A vehicle's lamp whose beam only IR goggles show."}
starlight_scope: {name: Starlight Scope, category: Vision Devices, price: 1000, weight: 2, west: R, east: R, about: "Lets you aim a rifle after dark."}
telescopic_rifle_sight: {name: Telescopic Rifle Sight, aliases: [Rifle Scope], category: Vision Devices, price: 500, weight: 0.5, west: V, east: V, about: "+15 to a rifle's range for aimed shots, and extreme range counts as long."}
thermal_sight: {name: Thermal Sight, category: Vision Devices, price: 5000, weight: 1, west: R, east: R, about: "Shows people and engines by their heat."}
white_light_spotlight: {name: White Light Spotlight, category: Vision Devices, price: 100, weight: 5, west: V, east: V, about: "A vehicle's searchlight."}

# Radars
artillery_counterbattery_radar: {name: "Radar, Artillery Counterbattery", aliases: [Artillery Counterbattery Radar], category: Radars, price: 200000, weight: 7, west: R, east: R, about: "Finds the guns that are shelling you."}
ground_surveillance_radar: {name: "Radar, Ground Surveillance", aliases: [Ground Surveillance Radar], category: Radars, price: 40000, weight: 7, west: S, east: R, about: "Picks up movement on the ground."}
mortar_counterbattery_radar: {name: "Radar, Mortar Counterbattery", aliases: [Mortar Counterbattery Radar], category: Radars, price: 100000, weight: 7, west: S, east: R, about: "Finds the mortars that are shelling you."}

# Laser Designators
portable_laser_designator: {name: "Laser Designator, Man Portable", aliases: [Man Portable Laser Designator], category: Laser Designators, price: 1000, weight: 3, west: S, east: R, about: "Marks a target for guided rounds, on batteries."}
vehicle_laser_designator: {name: "Laser Designator, Vehicle Mounted", aliases: [Vehicle Mounted Laser Designator], category: Laser Designators, price: 2000, weight: 5, west: S, east: R, about: "Marks a target for guided rounds, on a vehicle's power."}

# NBC Equipment
chemical_defense_suit: {name: Chemical Defense Suit, aliases: [MOPP Suit], category: NBC Equipment, price: 1000, weight: 8, west: S, east: C, about: "Keeps chemical agents off your skin."}
chemical_sniffer: {name: Chemical Sniffer, category: NBC Equipment, price: 500, weight: 2, west: C, east: C, about: "Warns of gas, and names it."}
gas_mask: {name: Gas Mask, category: NBC Equipment, price: 150, weight: 1, west: V, east: V, about: "Keeps gas out of your lungs and eyes."}
geiger_counter: {name: Geiger Counter, category: NBC Equipment, price: 500, weight: 0.5, west: C, east: C, about: "Warns of radiation."}
chemical_detector_kit: {name: M256 Chemical Detector Kit, aliases: [Chemical Detector Kit], category: NBC Equipment, price: 20, weight: 0, west: S, east: R, about: "A single test for gas."}
optical_chemical_sensor: {name: Optical Chemical Sensor, category: NBC Equipment, price: 2000, weight: 2, west: S, east: R, about: "Watches for gas, and names it."}
# It has a 60-kilowatt generator of its own.
decontamination_trailer: {name: Steam Decontamination Trailer, category: NBC Equipment, price: 5000, weight: 1000, west: S, east: C, fuel_consumption: 40, about: "Washes fallout and chemicals off vehicles."}

# Medical Supplies
local_anesthetic: {name: "Anesthetic, Local", aliases: [Local Anesthetic], category: Medical Supplies, price: 1000, weight: 0.5, unit: 100 units, west: R, east: R, about: "Numbs one spot."}
total_anesthetic: {name: "Anesthetic, Total", aliases: [Total Anesthetic], category: Medical Supplies, price: 1000, weight: 0.1, unit: 100 units, west: R, east: R, about: "Puts a patient under for surgery."}
liquid_antibiotic: {name: "Antibiotic, Liquid", aliases: [Liquid Antibiotic], category: Medical Supplies, price: 500, weight: 0.2, unit: 100 units, west: R, east: R, about: "Fights infection, if kept cold. Choose +, - or ±."}
oral_antibiotic: {name: "Antibiotic, Oral", aliases: [Oral Antibiotic], category: Medical Supplies, price: 750, weight: 0.2, unit: 100 units, west: R, east: R, about: "Fights infection, and keeps without cooling. Choose +, - or ±."}
antifever: {name: Antifever, category: Medical Supplies, price: 500, weight: 0.5, unit: 100 units, west: R, east: R, about: "Brings a temperature down."}
atropine: {name: Atropine, category: Medical Supplies, price: 500, weight: 0.2, unit: 100 units, west: R, east: R, about: "The antidote to nerve gas."}
atropine_autoinjector: {name: Atropine Autoinjector, category: Medical Supplies, price: 75, weight: 0.5, unit: kit of 10, west: R, east: R, about: "Nerve gas antidote that anyone can give."}
whole_blood: {name: "Blood, Whole", aliases: [Whole Blood], category: Medical Supplies, price: 25, weight: 0.5, unit: unit, west: S, east: S, about: "For transfusions."}
mild_pain_reliever: {name: "Pain-Reliever, Mild", aliases: [Mild Pain-Reliever], category: Medical Supplies, price: 500, weight: 0.5, unit: 100 units, west: R, east: R, about: "Pills for aches."}
# The Price List gives this kit the price and rarity of the doctor's, which it leaves out.
personal_medical_kit: {name: Personal Medical Kit, aliases: [First Aid Kit], category: Medical Supplies, price: 100, weight: 0.2, west: C, east: C, about: "Good for giving first aid once."}
doctors_medical_kit: {name: Doctor's Medical Kit, category: Medical Supplies, price: 1000, weight: 5, west: S, east: S, about: "Ten doses of every drug, and enough to do minor surgery."}
plasma: {name: Plasma, category: Medical Supplies, price: 10, weight: 0.5, unit: unit, west: S, east: S, about: "Stands in for lost blood."}
mild_sedative: {name: "Sedative, Mild", aliases: [Mild Sedative], category: Medical Supplies, price: 500, weight: 0.5, unit: 100 units, west: R, east: R, about: "Pills that calm a patient."}
strong_sedative: {name: "Sedative, Strong", aliases: [Strong Sedative], category: Medical Supplies, price: 500, weight: 0.5, unit: 100 units, west: R, east: R, about: "An injection that knocks a patient out."}
surgical_instruments: {name: Surgical Instruments, category: Medical Supplies, price: 2500, weight: 5, west: R, east: R, about: "For serious operations."}

# Body Armor
kevlar_helmet: {name: Kevlar Helmet, aliases: [Kevlar (Ballistic Nylon) Helmet], category: Body Armor, price: 100, weight: 0.5, west: C, east: S, armor: {value: 1, locations: [head], covers_on: 4}, about: "Takes two head hits in three."}
kevlar_vest: {name: Kevlar Vest, aliases: [Kevlar (Ballistic Nylon) Vest], category: Body Armor, price: 800, weight: 4, west: C, east: S, armor: {value: 1, locations: [chest, abdomen]}, about: "Guards the torso, at half a flak jacket's weight."}
flak_jacket: {name: Flak Jacket, category: Body Armor, price: 400, weight: 8, west: C, east: C, armor: {value: 1, locations: [chest, abdomen]}, about: "Guards the torso. Cheap but heavy."}
steel_helmet: {name: Steel Helmet, category: Body Armor, price: 50, weight: 1, west: C, east: C, armor: {value: 1, locations: [head], covers_on: 3}, about: "Takes half of all head hits."}

# Personal Gear
basic_load: {name: Basic Load, category: Personal Gear, price: null, weight: 12, west: "-", east: "-", issue_only: true, about: "The clothes and kit that everyone starts with, free."}
combat_webbing: {name: Combat Webbing, aliases: [ALICE Gear], category: Personal Gear, price: 10, weight: 2, west: V, east: V, about: "Straps and pouches that keep your kit to hand."}
fatigues: {name: Fatigues, category: Personal Gear, price: 50, weight: 4, west: V, east: V, about: "A camouflage uniform, with boots."}
flashlight: {name: Flashlight, category: Personal Gear, price: 20, weight: 0.2, west: C, east: C, about: "A light, on batteries."}
pack: {name: Pack, aliases: [Backpack], category: Personal Gear, price: 20, weight: 2, west: V, east: V, about: "Holds 30 kg."}
parka: {name: Parka, category: Personal Gear, price: 150, weight: 3, west: C, east: C, about: "A winter coat, with overboots."}
shelter_half: {name: Shelter Half, category: Personal Gear, price: 25, weight: 1, west: C, east: C, about: "A tarp for one. Two make a tent."}
sleeping_bag: {name: Sleeping Bag, category: Personal Gear, price: 50, weight: 4, west: C, east: C, about: "A warm night's sleep."}
thermal_fatigues: {name: Thermal Fatigues, category: Personal Gear, price: 100, weight: 6, west: S, east: S, about: "A winter uniform, with boots."}

# Other Equipment
jerrycan: {name: "Jerrycan, 20-Liter", aliases: [20-Liter Jerrycan, Jerrycan], category: Other Equipment, price: 25, weight: 1, west: V, east: V, about: "An empty can for fuel or water."}
air_compressor: {name: Air Compressor, category: Other Equipment, price: 200, weight: 45, west: R, east: R, fuel_consumption: 2, about: "Pumps up tires, rafts and diving tanks."}
aqualung_air_tank: {name: "Air Tank, Aqualung", aliases: [Aqualung Air Tank], category: Other Equipment, price: 100, weight: 5, west: C, east: C, about: "Another half hour of diving."}
aqualung: {name: Aqualung, category: Other Equipment, price: 300, weight: 12, west: C, east: C, about: "Scuba gear with an hour's air."}
# Food Requirements: a day takes 2 kg of domestic food, 1.5 kg of MREs or 3 kg of wild food.
domestic_food: {name: "Food, Domestic", aliases: [Domestic Food], category: Other Equipment, price: 4, weight: 1, unit: kg, west: V, east: V, person_days: 1/2, about: "Farmed or canned. You need 2 kg a day."}
mre: {name: "Food, MRE or Equivalent", aliases: [MRE, "Food, MRE"], category: Other Equipment, price: 8, weight: 1, unit: kg, west: S, east: S, person_days: 2/3, about: "Army rations. You need 1.5 kg a day."}
wild_food: {name: "Food, Wild", aliases: [Wild Food], category: Other Equipment, price: 2, weight: 1, unit: kg, west: V, east: V, person_days: 1/3, about: "Foraged or hunted. You need 3 kg a day."}
horse_tack: {name: Horse Tack, category: Other Equipment, price: 50, weight: 10, west: C, east: C, about: "What you need to ride."}
pack_saddle: {name: Pack Saddle, category: Other Equipment, price: 40, weight: 5, west: C, east: C, about: "Lets an animal carry baggage."}
inflatable_raft: {name: "Raft, Inflatable", aliases: [Inflatable Raft], category: Other Equipment, price: 500, weight: 30, west: C, east: C, about: "Floats 1,000 kg."}
rebreather_recharge_kit: {name: Rebreather Recharge Kit, category: Other Equipment, price: 100, weight: 5, west: R, east: R, about: "Another half hour from a rebreather."}
rebreather: {name: Rebreather, category: Other Equipment, price: 400, weight: 10, west: R, east: R, about: "Diving gear that recycles your breath for half an hour."}
skis: {name: "Skis, Cross-Country", aliases: [Cross-Country Skis, Skis], category: Other Equipment, price: 250, weight: 8, west: C, east: C, about: "For travel over snow."}
four_man_tent: {name: "Tent, 4-Man", aliases: [Four-Man Tent, 4-Man Tent], category: Other Equipment, price: 100, weight: 12, west: C, east: C, about: "Sleeps four."}
ten_man_tent: {name: "Tent, 10-Man", aliases: [Ten-Man Tent, 10-Man Tent], category: Other Equipment, price: 250, weight: 35, west: S, east: S, about: "Sleeps ten."}
reactive_armor_block: {name: Reactive Armor Block, category: Other Equipment, price: 5000, weight: 10, west: R, east: R, about: "Bolts onto an armored vehicle to blunt a hit."}

# Fuel
# The multipliers are the Fuel Energy table's. The book weighs no liquid fuel, but its tank trucks
# count 1,000 liters to the ton.
avgas: {name: Avgas, aliases: [Aviation Gasoline], category: Fuel, price: 60, weight: 1, unit: liter, west: R, east: R, fuel: {kind: avgas, multiplier: 1}, unconfirmed: [weight], about: "What aircraft need to fly."}
gasoline: {name: Gasoline, aliases: [Petrol], category: Fuel, price: 48, weight: 1, unit: liter, west: R, east: R, fuel: {kind: gasoline, multiplier: 1}, unconfirmed: [weight], about: "Prewar fuel for cars and light trucks."}
diesel: {name: Diesel, category: Fuel, price: 40, weight: 1, unit: liter, west: R, east: R, fuel: {kind: diesel, multiplier: 1}, unconfirmed: [weight], about: "Prewar fuel for trucks and armor."}
ethanol: {name: Ethanol, category: Fuel, price: 8, weight: 1, unit: liter, west: V, east: V, fuel: {kind: alcohol, multiplier: 3}, unconfirmed: [weight], about: "Brewed from crops. Three liters do the work of one of gasoline."}
methanol: {name: Methanol, category: Fuel, price: 4, weight: 1, unit: liter, west: V, east: V, fuel: {kind: alcohol, multiplier: 3.5}, unconfirmed: [weight], about: "Brewed from any plant. Seven liters do the work of two of gasoline."}
coal: {name: Coal, category: Fuel, price: 18, weight: 1, unit: kg, west: S, east: S, fuel: {kind: coal, multiplier: 2}, about: "Fires a river tug's boiler."}
wood: {name: Wood, aliases: [Firewood], category: Fuel, price: 4, weight: 1, unit: kg, west: V, east: V, fuel: {kind: wood, multiplier: 5}, about: "Fires a boiler. In a forest it costs nothing."}

# The Vehicle Cards, in the Price List's order. Weights and loads are in kilograms. Where a card and
# a table disagree, the figure is the card's unless a note says otherwise.

# Unarmored Cargo Vehicles
cargo_trailer:
  name: 1-Ton Cargo Trailer
  aliases: [One-Ton Cargo Trailer]
  about: Adds a ton of room behind a car or truck.
  category: Unarmored Cargo Vehicles
  price: 1000
  west: V
  east: V
  weight: 500
  load: 1000
  crew: 0
  travel_move: null
  combat_move: null
  maintenance: 1

truck_2_5_ton:
  name: 2½-Ton Truck
  aliases: [2.5-Ton Truck]
  about: The army's everyday cargo truck.
  category: Unarmored Cargo Vehicles
  price: 15000
  west: C
  east: C
  weight: 6000
  load: 2500
  crew: 2
  travel_move: [175, 35]
  combat_move: [40, 8]
  fuels: [diesel, alcohol]
  fuel_capacity: 195
  fuel_consumption: 65
  maintenance: 4
  radiological: open
  night_vision: Headlights

truck_3_4_ton:
  name: 3/4-Ton Truck
  about: A pickup in army paint.
  category: Unarmored Cargo Vehicles
  price: 10000
  west: S
  east: S
  weight: 4000
  load: 750
  crew: 2
  travel_move: [195, 35]
  combat_move: [45, 8]
  fuels: [gasoline, alcohol, avgas]
  fuel_capacity: 90
  fuel_consumption: 30
  maintenance: 2
  radiological: open
  night_vision: Headlights

truck_5_ton:
  name: 5-Ton Truck
  about: A big truck that is best kept to roads.
  category: Unarmored Cargo Vehicles
  price: 20000
  west: S
  east: S
  weight: 10000
  load: 5000
  crew: 2
  travel_move: [175, 35]
  combat_move: [40, 8]
  fuels: [diesel, alcohol]
  fuel_capacity: 280
  fuel_consumption: 70
  maintenance: 4
  radiological: open
  night_vision: Headlights

m977_hemtt:
  name: M977 HEMTT
  aliases: [M977 HEMTT 10-Ton Truck, HEMTT]
  about: The biggest truck, and good across country.
  category: Unarmored Cargo Vehicles
  price: 25000
  west: S
  east: S
  weight: 17000
  load: 10000
  crew: 2
  travel_move: [175, 65]
  combat_move: [40, 15]
  fuels: [diesel, alcohol]
  fuel_capacity: 600
  fuel_consumption: 200
  maintenance: 4
  radiological: open
  night_vision: Headlights

tank_trailer:
  name: 1000-Liter Tank Trailer
  aliases: [1000-Liter (1-Ton) Tank Trailer]
  about: Tows fuel or water.
  category: Unarmored Cargo Vehicles
  price: 1000
  west: V
  east: V
  weight: 500
  load: 0
  crew: 0
  travel_move: null
  combat_move: null
  maintenance: 1
  bulk_liquid: 1000

tank_truck_5_ton:
  name: 5000-Liter Tank Truck
  aliases: [5000-Liter (5-Ton) Tank Truck, 5-Ton Tank Truck]
  about: Hauls fuel or water by road.
  category: Unarmored Cargo Vehicles
  price: 15000
  west: C
  east: C
  weight: 10000
  load: 0
  crew: 2
  travel_move: [175, 35]
  combat_move: [40, 8]
  fuels: [diesel, alcohol]
  fuel_capacity: 280
  fuel_consumption: 70
  maintenance: 4
  radiological: open
  night_vision: Headlights
  bulk_liquid: 5000
  # $5,000 in the Price List.
  unconfirmed: [price]

tank_truck_10_ton:
  name: 10,000-Liter Tank Truck
  aliases: ["10,000-Liter (10-Ton) Tank Truck", 10-Ton Tank Truck, M978]
  about: The HEMTT as a tanker.
  category: Unarmored Cargo Vehicles
  price: 25000
  west: S
  east: S
  weight: 17000
  load: 0
  crew: 2
  travel_move: [175, 65]
  combat_move: [40, 15]
  fuels: [diesel, alcohol]
  fuel_capacity: 600
  fuel_consumption: 200
  maintenance: 4
  radiological: open
  night_vision: Headlights
  bulk_liquid: 10000

bicycle:
  name: Bicycle
  about: Needs no fuel. You carry your own load as you ride.
  category: Unarmored Cargo Vehicles
  price: 100
  west: V
  east: V
  weight: 15
  load: 0
  crew: 1
  passengers: 1
  travel_move: [65, 15]
  combat_move: [15, 4]
  maintenance: 1

cart:
  name: Cart
  about: Takes half its load in hills. An ox pulls double the load at half the pace.
  category: Unarmored Cargo Vehicles
  price: 500
  west: V
  east: V
  weight: 250
  load: 500
  crew: 1
  travel_move: [20, 5]
  combat_move: [10, 2]
  maintenance: 1
  draft_animals: 1

civilian_car:
  name: Civilian Car
  about: Quick and thrifty while the road lasts.
  category: Unarmored Cargo Vehicles
  price: 6000
  west: V
  east: V
  weight: 1000
  load: 500
  crew: 2
  passengers: 3
  travel_move: [215, 35]
  combat_move: [50, 8]
  fuels: [gasoline, alcohol]
  fuel_capacity: 80
  fuel_consumption: 20
  maintenance: 2
  radiological: open
  night_vision: Headlights

hmmwv:
  name: HMMWV
  aliases: [HMMWV (Hum-Vee), Humvee]
  about: The American go-anywhere runabout, with an empty weapon mount.
  category: Unarmored Cargo Vehicles
  price: 20000
  west: C
  east: S
  weight: 2000
  load: 1250
  crew: 2
  passengers: 4
  travel_move: [215, 85]
  combat_move: [50, 20]
  fuels: [diesel, gasoline, alcohol]
  fuel_capacity: 90
  fuel_consumption: 30
  maintenance: 2
  radiological: open
  night_vision: Headlights

motorcycle:
  name: Motorcycle
  about: A scout's bike, fast on any ground.
  category: Unarmored Cargo Vehicles
  price: 5000
  west: V
  east: V
  weight: 156
  load: 300
  crew: 1
  passengers: 1
  travel_move: [195, 85]
  combat_move: [45, 20]
  fuels: [gasoline, alcohol, avgas]
  fuel_capacity: 16
  fuel_consumption: 8
  maintenance: 2
  night_vision: Headlights

uaz_469:
  name: UAZ-469
  about: The Soviet jeep, with an empty weapon mount.
  category: Unarmored Cargo Vehicles
  price: 8000
  west: S
  east: C
  weight: 1600
  load: 500
  crew: 2
  passengers: 3
  travel_move: [215, 45]
  combat_move: [50, 10]
  fuels: [gasoline, alcohol]
  fuel_capacity: 60
  fuel_consumption: 20
  maintenance: 2
  radiological: open
  night_vision: Headlights

wagon:
  name: Wagon
  about: Needs four animals in rough country. Oxen pull double the load at half the pace.
  category: Unarmored Cargo Vehicles
  price: 1000
  west: V
  east: V
  weight: 500
  load: 1000
  crew: 1
  travel_move: [20, 5]
  combat_move: [10, 2]
  maintenance: 1
  draft_animals: 2

# Infantry Fighting Vehicles
aifv:
  name: AIFV
  aliases: [YPR-765]
  about: A Dutch and Belgian M113 with a turret.
  category: Infantry Fighting Vehicles
  price: 80000
  west: R
  east: "-"
  weight: 13600
  load: 800
  crew: 3
  passengers: 7
  travel_move: [130, 85]
  combat_move: [30, 20, 4]
  fuels: [diesel, alcohol]
  fuel_capacity: 400
  fuel_consumption: 100
  maintenance: 10
  armored: true
  radiological: shielded
  night_vision: White light/IR spotlight, active/passive IR
  armament: 25mm autocannon, coaxial MAG
  ammo: 324 × 25mm, 1,840 × 7.62mm
  stabilization: basic

amx_10p:
  name: AMX-10P
  about: France's tracked troop carrier. It swims.
  category: Infantry Fighting Vehicles
  price: 100000
  west: S
  east: R
  weight: 14000
  load: 500
  crew: 3
  passengers: 8
  travel_move: [130, 85]
  combat_move: [30, 20, 4]
  fuels: [diesel, alcohol]
  fuel_capacity: 530
  fuel_consumption: 115
  maintenance: 12
  armored: true
  radiological: shielded
  night_vision: Passive IR
  armament: 20mm autocannon, coaxial AAT
  ammo: 760 × 20mm, 2,000 × 7.62mm
  stabilization: basic

bmp_2:
  name: BMP-2
  about: The usual Soviet tracked troop carrier. It swims.
  category: Infantry Fighting Vehicles
  price: 150000
  west: R
  east: S
  weight: 14300
  load: 1500
  crew: 3
  passengers: 8
  travel_move: [130, 85]
  combat_move: [30, 20, 4]
  fuels: [diesel, gasoline, avgas, alcohol]
  fuel_capacity: 460
  fuel_consumption: 100
  maintenance: 12
  armored: true
  radiological: shielded
  night_vision: Passive IR, image intensifier
  armament: 30mm autocannon, AT-5 launcher, PK
  ammo: 500 × 30mm, 4 × AT-5, 2,000 × 7.62mm
  stabilization: basic

bmp_3:
  name: BMP-3
  about: A heavily armed Soviet troop carrier. It swims.
  category: Infantry Fighting Vehicles
  price: 175000
  west: R
  east: S
  weight: 18700
  load: 1500
  crew: 3
  passengers: 7
  travel_move: [130, 85]
  combat_move: [30, 20, 6]
  fuels: [diesel, gasoline, alcohol, avgas]
  fuel_capacity: 460
  fuel_consumption: 100
  maintenance: 12
  armored: true
  radiological: shielded
  night_vision: Passive IR, image intensifier
  armament: 100mm gun, coaxial 30mm autocannon, coaxial PK, 2 fixed PKs
  ammo: 40 × 100mm, 6 × AT-10, 5,000 × 30mm, 6,000 × 7.62mm
  fire_control: 1
  stabilization: good
  # As printed, though that is ten times the BMP-2's 30mm rounds.
  unconfirmed: [ammo]

warrior:
  name: Warrior
  aliases: [Warrior (MCV-80), MCV-80]
  about: Britain's tracked troop carrier.
  category: Infantry Fighting Vehicles
  price: 250000
  west: S
  east: R
  weight: 24000
  load: 600
  crew: 2
  passengers: 8
  travel_move: [150, 110]
  combat_move: [35, 25]
  fuels: [diesel, alcohol]
  fuel_capacity: 770
  fuel_consumption: 175
  maintenance: 12
  armored: true
  radiological: shielded
  night_vision: White light/IR spotlight, active/passive IR
  armament: 30mm Rarden autocannon, coaxial MAG
  ammo: 200 × 30mm
  fire_control: 1
  stabilization: good

m2a2_bradley:
  name: M2A2 Bradley
  aliases: [Bradley]
  about: An American troop carrier that can kill tanks. It swims after 15 minutes' work.
  category: Infantry Fighting Vehicles
  price: 200000
  west: S
  east: R
  weight: 33000
  load: 1500
  crew: 3
  passengers: 6
  travel_move: [130, 110]
  combat_move: [30, 25, 4]
  fuels: [diesel, alcohol]
  fuel_capacity: 660
  fuel_consumption: 220
  maintenance: 8
  armored: true
  radiological: shielded
  night_vision: Passive IR, thermal
  armament: 25mm autocannon, twin TOW launcher, MAG, 2 M231s
  ammo: 900 × 25mm, 7 × TOW 2, 2,200 × 7.62mm, 5,040 × 5.56mm
  fire_control: 1
  stabilization: good

m113a3:
  name: M113A3
  about: A roomy American box on tracks. It swims.
  category: Infantry Fighting Vehicles
  price: 75000
  west: S
  east: R
  weight: 11000
  load: 2000
  crew: 2
  passengers: 11
  travel_move: [130, 85]
  combat_move: [30, 20, 4]
  fuels: [diesel, alcohol]
  fuel_capacity: 360
  fuel_consumption: 90
  maintenance: 6
  armored: true
  radiological: shielded
  night_vision: Headlights, passive IR
  armament: M2HB (commander)
  ammo: 2,000 × .50 BMG

marder:
  name: Marder
  about: Germany's old, thick-skinned troop carrier.
  category: Infantry Fighting Vehicles
  price: 200000
  west: S
  east: R
  weight: 29000
  load: 600
  crew: 3
  passengers: 6
  travel_move: [150, 110]
  combat_move: [35, 25]
  fuels: [diesel, alcohol]
  fuel_capacity: 650
  fuel_consumption: 185
  maintenance: 10
  armored: true
  radiological: shielded
  night_vision: Active/passive IR, IR searchlight
  armament: 25mm autocannon, coaxial MG3
  ammo: 1,100 × 25mm, 5,000 × 7.62mm
  fire_control: 1
  stabilization: basic

# Armored Personnel Carriers
btr_80:
  name: BTR-80
  about: A Soviet troop carrier on eight wheels. It swims.
  category: Armored Personnel Carriers
  price: 75000
  west: S
  east: C
  weight: 13600
  load: 2500
  crew: 3
  passengers: 7
  travel_move: [150, 65]
  combat_move: [35, 15, 6]
  fuels: [diesel, alcohol]
  fuel_capacity: 290
  fuel_consumption: 80
  maintenance: 6
  armored: true
  radiological: shielded
  night_vision: Headlights
  armament: KPV, coaxial PK
  ammo: 500 × 14.5mm, 2,000 × 7.62mm

ot_64:
  name: OT-64
  about: A roomy Czech and Polish eight-wheeler. It swims.
  category: Armored Personnel Carriers
  price: 80000
  west: S
  east: C
  weight: 14000
  load: 3000
  crew: 2
  passengers: 15
  travel_move: [195, 85]
  combat_move: [45, 20, 6]
  fuels: [diesel, alcohol]
  fuel_capacity: 320
  fuel_consumption: 80
  maintenance: 6
  armored: true
  radiological: shielded
  night_vision: Headlights
  armament: KPV, coaxial PK
  ammo: 500 × 14.5mm, 2,000 × 7.62mm

# Light Combat Vehicles
brdm_4:
  name: BRDM-4
  about: A Soviet scout car. It swims.
  category: Light Combat Vehicles
  price: 50000
  west: S
  east: C
  weight: 8000
  load: 600
  crew: 4
  travel_move: [195, 85]
  combat_move: [45, 20, 6]
  fuels: [gasoline, avgas, alcohol]
  fuel_capacity: 290
  fuel_consumption: 80
  maintenance: 4
  armored: true
  radiological: shielded
  night_vision: Headlights, image intensifier
  armament: 30mm autocannon, PK
  ammo: 100 × 30mm, 2,000 × 7.62mm
  stabilization: basic

lav_25:
  name: LAV-25
  about: A fast American eight-wheeler with room for scouts. It swims.
  category: Light Combat Vehicles
  price: 100000
  west: S
  east: R
  weight: 12000
  load: 2000
  crew: 3
  passengers: 6
  travel_move: [195, 85]
  combat_move: [45, 20, 6]
  fuels: [diesel, alcohol]
  fuel_capacity: 300
  fuel_consumption: 90
  maintenance: 6
  armored: true
  radiological: enclosed
  night_vision: Passive IR
  armament: 25mm autocannon, coaxial MAG
  ammo: 630 × 25mm, 1,620 × 7.62mm
  fire_control: 1
  stabilization: basic

m8_ags:
  name: M8 AGS
  aliases: [M8 Armored Gun System]
  about: An American light tank. Added armor brings it to 44.5 or 49.5 tonnes.
  category: Light Combat Vehicles
  price: 250000
  west: R
  east: R
  weight: 38500
  load: 200
  crew: 3
  travel_move: [150, 130]
  combat_move: [35, 30]
  fuels: [diesel, alcohol]
  fuel_capacity: 570
  fuel_consumption: 170
  maintenance: 10
  armored: true
  radiological: shielded
  night_vision: Passive IR, thermal
  armament: 105mm gun, coaxial MAG, M2HB (commander)
  ammo: 30 × 105mm, 4,500 × 7.62mm, 600 × .50 BMG
  fire_control: 2
  stabilization: good
  # The card has a weight for each of three levels of armor. This is the lightest.
  unconfirmed: [weight]

ot_65_fug:
  name: OT-65 FUG
  aliases: [OT-65]
  about: A Hungarian scout car. It swims.
  category: Light Combat Vehicles
  price: 45000
  west: S
  east: C
  weight: 7000
  load: 700
  crew: 2
  passengers: 4
  travel_move: [175, 65]
  combat_move: [40, 15, 6]
  fuels: [diesel, alcohol]
  fuel_capacity: 200
  fuel_consumption: 60
  maintenance: 4
  armored: true
  radiological: enclosed
  night_vision: Headlights, passive IR (driver)
  armament: PK
  ammo: 1,250 × 7.62mm

# Main Battle Tanks
c_1_ariete:
  name: C-1 Ariete
  aliases: [Ariete]
  about: Italy's newest tank.
  category: Main Battle Tanks
  price: 700000
  west: S
  east: R
  weight: 54000
  load: 700
  crew: 4
  travel_move: [130, 110]
  combat_move: [30, 25]
  fuels: [diesel, alcohol]
  fuel_capacity: 1400
  fuel_consumption: 350
  maintenance: 12
  armored: true
  radiological: shielded
  night_vision: White light searchlight, image intensifier
  armament: 120mm gun, coaxial MAG, MAG (commander)
  ammo: 40 × 120mm, 2,000 × 7.62mm
  fire_control: 2
  stabilization: good

epc_leclerc:
  name: EPC Leclerc
  aliases: [Leclerc]
  about: France's newest tank, whose gun loads itself.
  category: Main Battle Tanks
  price: 700000
  west: S
  east: R
  weight: 53000
  load: 700
  crew: 3
  travel_move: [150, 130]
  combat_move: [35, 30]
  fuels: [diesel, alcohol]
  fuel_capacity: 1300
  fuel_consumption: 350
  maintenance: 14
  armored: true
  radiological: shielded
  night_vision: White light searchlight, image intensifier
  armament: 120mm gun, coaxial M2HB, MAG (commander)
  ammo: 40 × 120mm
  fire_control: 2
  stabilization: good

challenger_2:
  name: Challenger 2
  about: Britain's newest tank, very thickly armored.
  category: Main Battle Tanks
  price: 850000
  west: R
  east: "-"
  weight: 62500
  load: 500
  crew: 4
  travel_move: [130, 110]
  combat_move: [30, 25]
  fuels: [diesel, gasoline, avgas, alcohol]
  fuel_capacity: 1800
  fuel_consumption: 500
  maintenance: 16
  armored: true
  radiological: shielded
  night_vision: White light/IR searchlight, active/passive IR, thermal
  armament: 120mm rifled gun, coaxial MAG, MAG (commander)
  ammo: 52 × 120mm, 4,000 × 7.62mm
  fire_control: 2
  stabilization: good

leopard_1:
  name: Leopard I
  aliases: [Leopard 1]
  about: An older German tank, thinly armored.
  category: Main Battle Tanks
  price: 420000
  west: S
  east: R
  weight: 40000
  load: 700
  crew: 4
  travel_move: [130, 85]
  combat_move: [30, 20]
  fuels: [diesel, gasoline, alcohol]
  fuel_capacity: 955
  fuel_consumption: 200
  maintenance: 8
  armored: true
  radiological: shielded
  night_vision: White light/IR searchlight, active/passive IR
  armament: 105mm gun, coaxial MG3, MG3 (commander)
  ammo: 60 × 105mm, 5,500 × 7.62mm
  fire_control: 1
  stabilization: basic

leopard_2:
  name: Leopard 2 (I)
  aliases: [Leopard 2, Leopard II]
  about: Germany's front-line tank.
  category: Main Battle Tanks
  price: 650000
  west: S
  east: R
  weight: 62500
  load: 700
  crew: 4
  travel_move: [140, 110]
  combat_move: [35, 25]
  fuels: [gasoline, diesel, alcohol]
  fuel_capacity: 1200
  fuel_consumption: 315
  maintenance: 14
  armored: true
  radiological: shielded
  night_vision: White light/IR searchlight, active/passive IR
  armament: 120mm gun, coaxial MG3, MG3 (commander)
  ammo: 42 × 120mm, 4,750 × 7.62mm
  fire_control: 2
  stabilization: good

m1_tank:
  name: M1 Tank
  aliases: [M1]
  about: A fast, thirsty American tank. Fitting a 60-kilowatt generator halves its consumption.
  category: Main Battle Tanks
  price: 600000
  west: R
  east: R
  weight: 54000
  load: 700
  crew: 4
  travel_move: [150, 130]
  combat_move: [35, 30]
  fuels: [diesel, gasoline, avgas, alcohol]
  fuel_capacity: 1900
  fuel_consumption: 1100
  maintenance: 14
  armored: true
  radiological: shielded
  night_vision: Passive IR, thermal
  armament: 105mm gun, coaxial MAG, M2HB (commander), MAG (loader)
  ammo: 55 × 105mm, 1,000 × .50 BMG, 11,400 × 7.62mm
  fire_control: 2
  stabilization: good
  # The Travel Movement table's maintenance number. The card's 4 looks to have lost a digit.
  unconfirmed: [maintenance]

m1a1_tank:
  name: M1A1 Tank
  aliases: [M1A1]
  about: An M1 with more gun and armor. Fitting a 60-kilowatt generator halves its consumption.
  category: Main Battle Tanks
  price: 650000
  west: R
  east: R
  weight: 63000
  load: 700
  crew: 4
  travel_move: [130, 110]
  combat_move: [30, 25]
  fuels: [diesel, gasoline, avgas, alcohol]
  fuel_capacity: 1900
  fuel_consumption: 1200
  maintenance: 14
  armored: true
  radiological: shielded
  night_vision: Passive IR, thermal
  armament: 120mm gun, coaxial MAG, M2HB (commander), MAG (loader)
  ammo: 40 × 120mm, 1,000 × .50 BMG, 11,400 × 7.62mm
  fire_control: 2
  stabilization: good
  # The Travel Movement table's maintenance number. The card's 4 looks to have lost a digit.
  unconfirmed: [maintenance]

m1a2_tank:
  name: M1A2 Tank
  aliases: [M1A2]
  about: The best M1, and the least thirsty.
  category: Main Battle Tanks
  price: 700000
  west: R
  east: R
  weight: 63000
  load: 700
  crew: 4
  travel_move: [130, 110]
  combat_move: [30, 25]
  fuels: [diesel, gasoline, avgas, alcohol]
  fuel_capacity: 1900
  fuel_consumption: 600
  maintenance: 16
  armored: true
  radiological: shielded
  night_vision: Passive IR, thermal
  armament: 120mm gun, coaxial MAG, M2HB (commander), MAG (loader)
  ammo: 40 × 120mm, 1,000 × .50 BMG, 11,400 × 7.62mm
  fire_control: 2
  stabilization: good

m48a5_tank:
  name: M48A5 Tank
  aliases: [M48A5]
  about: An old American tank that Greece and Turkey still field.
  category: Main Battle Tanks
  price: 350000
  west: S
  east: R
  weight: 49000
  load: 500
  crew: 4
  travel_move: [110, 65]
  combat_move: [25, 15]
  fuels: [diesel, alcohol]
  fuel_capacity: 1400
  fuel_consumption: 280
  maintenance: 10
  armored: true
  radiological: enclosed
  night_vision: Passive IR, white light searchlight
  armament: 105mm gun, coaxial MAG, MAG (commander)
  ammo: 54 × 105mm, 10,000 × 7.62mm
  fire_control: 1
  stabilization: basic

m60a3_tank:
  name: M60A3 Tank
  aliases: [M60A3]
  about: The American tank before the M1.
  category: Main Battle Tanks
  price: 350000
  west: S
  east: R
  weight: 52600
  load: 600
  crew: 4
  travel_move: [110, 65]
  combat_move: [25, 15]
  fuels: [diesel, alcohol]
  fuel_capacity: 1400
  fuel_consumption: 280
  maintenance: 10
  armored: true
  radiological: shielded
  night_vision: Passive IR, thermal, white light/IR searchlight
  armament: 105mm gun, coaxial MAG, M2HB (commander)
  ammo: 63 × 105mm, 900 × .50 BMG, 5,950 × 7.62mm
  fire_control: 1
  stabilization: basic

t_72:
  name: T-72
  about: A Soviet tank whose gun loads itself.
  category: Main Battle Tanks
  price: 400000
  west: R
  east: R
  weight: 44500
  load: 500
  crew: 3
  travel_move: [150, 110]
  combat_move: [35, 25]
  fuels: [diesel, alcohol]
  fuel_capacity: 1000
  fuel_drums: 400
  fuel_consumption: 350
  maintenance: 16
  armored: true
  radiological: shielded
  night_vision: White light/IR spotlight, active/passive IR
  armament: 125mm gun, PK, DShK (commander)
  ammo: 45 × 125mm, 300 × 12.7mm, 2,000 × 7.62mm
  fire_control: 1
  stabilization: basic

t_80:
  name: T-80
  about: A tougher T-72 that also fires missiles.
  category: Main Battle Tanks
  price: 500000
  west: R
  east: R
  weight: 43000
  load: 500
  crew: 3
  travel_move: [150, 110]
  combat_move: [35, 25]
  fuels: [diesel, gasoline, avgas, alcohol]
  fuel_capacity: 1000
  fuel_drums: 400
  fuel_consumption: 350
  maintenance: 16
  armored: true
  radiological: shielded
  night_vision: White light/IR spotlight, active/passive IR
  armament: 125mm gun, PK, DShK (commander)
  ammo: 36 × 125mm, 5 × AT-8, 300 × 12.7mm, 1,250 × 7.62mm
  fire_control: 2
  stabilization: basic
  # The Travel Movement table has 18.
  unconfirmed: [maintenance]

t_90:
  name: T-90
  about: The newest Soviet tank.
  category: Main Battle Tanks
  price: 600000
  west: R
  east: R
  weight: 45000
  load: 500
  crew: 3
  travel_move: [150, 110]
  combat_move: [35, 25]
  fuels: [diesel, gasoline, avgas, alcohol]
  fuel_capacity: 1000
  fuel_drums: 400
  fuel_consumption: 350
  maintenance: 18
  armored: true
  radiological: shielded
  night_vision: White light/IR spotlight, active/passive IR
  armament: 125mm gun, coaxial PK, DShK (commander)
  ammo: 36 × 125mm, 6 × AT-11, 300 × 12.7mm, 1,250 × 7.62mm
  fire_control: 2
  stabilization: good

t_55:
  name: T-55
  about: An old Soviet tank, found all over the East.
  category: Main Battle Tanks
  price: 300000
  west: R
  east: S
  weight: 36000
  load: 400
  crew: 4
  travel_move: [110, 65]
  combat_move: [25, 15]
  fuels: [diesel, alcohol]
  fuel_capacity: 950
  fuel_drums: 380
  fuel_consumption: 190
  maintenance: 8
  armored: true
  radiological: shielded
  night_vision: White light/IR searchlight, active/passive IR
  armament: 100mm gun, coaxial PK, DShK (commander)
  ammo: 43 × 100mm, 3,000 × 7.62mm, 500 × 12.7mm
  # The Travel Movement table has 100 on a road.
  unconfirmed: [travel_move]

# Self-Propelled Artillery
m109:
  name: M109A2/A3
  aliases: [M109]
  about: An American howitzer on tracks.
  category: Self-Propelled Artillery
  price: 300000
  west: R
  east: R
  weight: 25000
  load: 1000
  crew: 6
  travel_move: [110, 70]
  combat_move: [25, 15]
  fuels: [diesel, alcohol]
  fuel_capacity: 495
  fuel_consumption: 165
  maintenance: 10
  armored: true
  radiological: shielded
  night_vision: Headlights
  armament: 155mm howitzer, M2HB (commander)
  ammo: 36 × 155mm, 500 × .50 BMG

so_122:
  name: SO-122
  aliases: [SO-122 Akatsiya]
  about: A light Soviet howitzer on tracks. It swims.
  category: Self-Propelled Artillery
  price: 200000
  west: R
  east: R
  weight: 16000
  load: 600
  crew: 4
  travel_move: [130, 80]
  combat_move: [30, 20, 2]
  fuels: [diesel, alcohol]
  fuel_capacity: 540
  fuel_consumption: 135
  maintenance: 10
  armored: true
  radiological: shielded
  night_vision: Headlights
  armament: 122mm howitzer
  ammo: 40 × 122mm

so_152:
  name: SO-152
  aliases: [SO-152 Gvozdika]
  about: A heavy Soviet howitzer on tracks.
  category: Self-Propelled Artillery
  price: 250000
  west: R
  east: R
  weight: 30000
  load: 800
  crew: 5
  travel_move: [100, 60]
  combat_move: [25, 15]
  fuels: [diesel, alcohol]
  fuel_capacity: 840
  fuel_consumption: 210
  maintenance: 10
  armored: true
  radiological: shielded
  night_vision: Headlights
  armament: 152mm howitzer, PK (commander)
  ammo: 46 × 152mm, 1,000 × 7.62mm
  # The Travel Movement table has 110.
  unconfirmed: [fuel_consumption]

zso_30_4:
  name: ZSO-30-4
  about: Soviet antiaircraft guns on tracks.
  category: Self-Propelled Artillery
  price: 100000
  west: R
  east: R
  weight: 34000
  load: 600
  crew: 4
  travel_move: [100, 60]
  combat_move: [25, 15]
  fuels: [diesel, alcohol]
  fuel_capacity: 880
  fuel_consumption: 220
  maintenance: 12
  armored: true
  radiological: shielded
  night_vision: Headlights
  armament: Four 30mm guns, eight SA-19 missiles
  ammo: 1,904 × 30mm, 8 × SA-19
  fire_control: 1
  stabilization: basic

# Hovercraft
# The Price List has neither. Their cards do not call them unarmored, as the trucks' do.
kvp_92:
  name: KvP-92
  about: A Soviet hovercraft for landing marines.
  category: Hovercraft
  price: 300000
  west: "-"
  east: R
  weight: 11000
  load: 1000
  crew: 3
  passengers: 8
  travel_move: [240, 195]
  combat_move: [55, 45]
  fuels: [diesel, alcohol]
  fuel_capacity: 420
  fuel_consumption: 60
  maintenance: 24
  armored: true
  night_vision: IR spotlight
  armament: 30mm autocannon
  ammo: 200 × 30mm
  unconfirmed: [armored]

sk_25:
  name: SK-25
  about: An American hovercraft gunboat.
  category: Hovercraft
  price: 112000
  west: R
  east: "-"
  weight: 9000
  load: 400
  crew: 6
  travel_move: [240, 195]
  combat_move: [55, 45]
  fuels: [diesel, alcohol]
  fuel_capacity: 250
  fuel_consumption: 50
  maintenance: 24
  armored: true
  night_vision: Image intensifier
  armament: 20mm autocannon, twin .50 machineguns, a Mk-19 on each side
  ammo: 500 × 20mm, 800 × 40mm (its .50 rounds count as cargo)
  unconfirmed: [armored]

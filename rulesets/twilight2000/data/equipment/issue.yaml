# What a character gets free. `contents` are ids in gear.yaml.

# Equipment List, Personal Gear.
basic_load:
  name: Basic Load
  about: The clothes and kit that everyone starts with.
  weight: 12
  contents:
    fatigues: 1
    steel_helmet: 1
    pack: 1
    shelter_half: 1
    gas_mask: 1
    combat_webbing: 1
  arms: &arms
    bayonets: 1
    magazines: 6
    spare_rounds: 180
    frag_grenades: 6
    smoke_grenades: 2
    sidearm_magazines: 3

# In place of the one above.
american_basic_load:
  name: Basic Load (US)
  about: The usual kit, with Kevlar armor and a few comforts.
  # As printed, though the contents weigh 24.9 kg one by one.
  weight: 15
  contents:
    fatigues: 1
    kevlar_helmet: 1
    pack: 1
    shelter_half: 1
    gas_mask: 1
    combat_webbing: 1
    sleeping_bag: 1
    flashlight: 1
    personal_medical_kit: 1
    thermal_fatigues: 1
    kevlar_vest: 1
  arms: *arms

# Equipment List, Explosives.
demolitions_kit:
  name: Engineer Demolitions Kit
  about: An engineer's caps, fuses and tools. The explosive is bought apart.
  weight: 30
  contents:
    demolition_tools: 1
    electric_blasting_cap: 50
    nonelectric_blasting_cap: 50
    electrical_wire: 2
    tripwire: 1
    blasting_machine: 1
    instant_fuse: 2
    time_fuse: 2
    m60_fuse_igniter: 50
    m2a1_timer: 5
    m4a1_igniter: 5

# From the Special Forces career, which gives it neither price nor weight.
green_beret:
  name: Green Beret
  about: The mark of the special forces.
  weight: null
  contents: {}

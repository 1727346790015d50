# Spycraft Lite, Sample Protective Gear. Weight, armor check and max Dex are not in the booklet,
# and come from the full game by way of PCGen's data.
assault_vest:
  name: Assault vest
  group: Armor
  cost: 40
  protection: {kind: suit, defense: 0, reduction: 8, speed: -10, weight: heavy, armor_check: -4, max_dex: 1}
bomb_squad_suit:
  name: Bomb squad suit
  group: Armor
  cost: 35
  about: +4 to saves against explosions.
  situations: [{to: [saves], bonus: 4, when: against explosions}]
  protection: {kind: suit, defense: -1, reduction: 11, speed: -15, weight: heavy, armor_check: -6, max_dex: 0}
kevlar_bdu:
  name: Kevlar BDU
  group: Armor
  cost: 35
  protection: {kind: suit, defense: 1, reduction: 5, speed: -5, weight: medium, armor_check: -2, max_dex: 5}
kevlar_vest:
  name: Kevlar vest
  group: Armor
  cost: 30
  protection: {kind: suit, defense: 1, reduction: 4, weight: light, armor_check: -1, max_dex: 4}
steelweave_vest:
  name: Steelweave vest
  group: Armor
  cost: 25
  protection: {kind: suit, defense: 1, reduction: 8, speed: -10, weight: medium, armor_check: -5, max_dex: 2}
tuxedo_liner:
  name: Tuxedo liner
  group: Armor
  cost: 20
  protection: {kind: suit, defense: 1, reduction: 2, weight: light, max_dex: 4}
motorcycle_helmet:
  name: Motorcycle helmet
  group: Helmets
  cost: 10
  protection: {kind: guard, defense: 1, armor_check: -1}
military_helmet:
  name: Military helmet
  group: Helmets
  cost: 13
  protection: {kind: guard, defense: 2, armor_check: -2}
riot_shield:
  name: Riot shield
  group: Other protective gear
  cost: 10
  protection: {kind: guard, defense: 1, armor_check: -1}
flash_goggles:
  name: Flash goggles
  group: Other protective gear
  cost: 5
  about: +4 to saves against dazzling light.
  situations: [{to: [saves], bonus: 4, when: against dazzling light}]
  protection: {kind: other, armor_check: -1}
gas_mask:
  name: Gas mask
  group: Other protective gear
  cost: 5
  about: +4 to saves against gas.
  situations: [{to: [saves], bonus: 4, when: against gas}]
  protection: {kind: other, armor_check: -1}
scuba_suit:
  name: SCUBA suit
  group: Other protective gear
  cost: 7
  about: Holds an hour of air.
  protection: {kind: other, speed: -5, armor_check: -1}

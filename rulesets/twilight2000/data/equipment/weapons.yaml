# Weapon cards, in the price list's order. `rows` are as printed and `feeds` follow the card's Mag
# line; where the two differ, `feeds` is unconfirmed. Where a card and the combat tables differ,
# the card is used and the `note` gives the other figure.

# The table's "Strength+2" is read as Strength ÷ 2, rounded down: else a hatchet beats an axe.
melee:
  axe: {name: Axe, aliases: [Ax], price: 50, weight: 2, west: V, east: V, rows: [{range: L, hit_modifier: -2, dice: 1, str_share: 1}], about: "Clumsy, and fearsome in strong hands."}
  bayonet: {name: Bayonet, price: 20, weight: 0.25, west: C, east: C, rows: [{label: on rifle, range: L, hit_modifier: 1, dice: 1, str_share: 1/2, unconfirmed: [str_share]}, {label: in hand, range: S, hit_modifier: 2, dice: 1}], about: "A knife that turns a rifle into a spear."}
  club: {name: Club, price: 0, weight: 2, west: V, east: V, rows: [{range: S, hit_modifier: -1, dice: 1, str_share: 1/2, unconfirmed: [str_share]}], about: "Any stout stick."}
  hatchet: {name: Hatchet, aliases: [Hand Axe], price: 20, weight: 1, west: V, east: V, rows: [{range: S, dice: 1, str_share: 1/2, unconfirmed: [str_share]}], about: "A one-handed axe."}
  knife: {name: Knife, aliases: [Combat Knife], price: 5, weight: 0.25, west: V, east: V, rows: [{range: S, hit_modifier: 2, dice: 1}], about: "Quick and light, with little reach."}
  machete: {name: Machete, price: 50, weight: 1.5, west: C, east: C, rows: [{range: L, hit_modifier: 1, dice: 1}], about: "A brush cutter with good reach."}
  spear: {name: Spear, price: 10, weight: 2, west: V, east: V, rows: [{range: L, dice: 1, str_share: 1/2, unconfirmed: [str_share]}], about: "Keeps an enemy at a distance."}
  garotte: {name: Garotte, aliases: [Garrote, Garrotte], price: 0, weight: 0.2, west: V, east: V, rows: [{range: S, hit_modifier: 1, times_unarmed: 2}], note: "Used in a strangling attack.", about: "A strangler's cord."}

ranged:
  crossbow:
    name: Crossbow
    about: "Quiet, and slow to reload."
    category: Bows
    price: 350
    weight: 4
    west: C
    east: C
    skill: Early Firearms
    ammunition: [crossbow_bolt]
    rows:
      - {rof: SS, dam: 1, pen: Nil, rld: 4, blk: 6, ss: 4, rng: 20}

  hunting_bow:
    name: Hunting Bow
    aliases: [Longbow, Bow]
    about: "Quiet, and hard to draw."
    category: Bows
    price: 300
    weight: 1
    west: C
    east: C
    skill: Archery
    ammunition: [arrow]
    rows:
      - {rof: SS, dam: -1, pen: Nil, rld: 1, blk: 5, ss: 10, rng: 15}

  revolver_38:
    name: ".38 Special Revolver"
    aliases: [".38 Revolver"]
    about: "Carried by police and American fliers."
    category: Revolvers and single-shot pistols
    price: 450
    weight: 0.5
    west: C
    east: S
    skill: Small Arms (Pistol)
    ammunition: [ammo_38_special]
    feeds: [{size: 6, kind: revolver}]
    rows:
      - {rof: DAR, dam: 1, pen: Nil, blk: 1, mag: 6R, ss: 3, rng: 10}

  snubnose_38:
    name: ".38 Special Snubnose"
    aliases: [".38 Special Snubnose (Revolver)", ".38 Snub", Snubnose]
    about: "Easy to hide, and only good up close."
    category: Revolvers and single-shot pistols
    price: 375
    weight: 0.5
    west: C
    east: C
    skill: Small Arms (Pistol)
    ammunition: [ammo_38_special]
    feeds: [{size: 6, kind: revolver}]
    rows:
      - {rof: DAR, dam: 1, pen: Nil, blk: 1, mag: 6R, ss: 4, rng: 4}

  revolver_44:
    name: ".44 Magnum Revolver"
    aliases: [".44 Mag", ".44 Revolver"]
    about: "Hits as hard as an assault rifle."
    category: Revolvers and single-shot pistols
    price: 1250
    weight: 1
    west: R
    east: "-"
    skill: Small Arms (Pistol)
    ammunition: [ammo_44_magnum]
    feeds: [{size: 6, kind: revolver}]
    rows:
      - {rof: DAR, dam: 3, pen: 2-Nil, blk: 2, mag: 6R, ss: 4, rng: 16}

  revolver_357:
    name: ".357 Magnum Revolver"
    aliases: [".357 Mag", ".357 Revolver"]
    about: "A civilian handgun with real punch."
    category: Revolvers and single-shot pistols
    price: 450
    weight: 0.5
    west: C
    east: R
    skill: Small Arms (Pistol)
    ammunition: [ammo_357_magnum]
    feeds: [{size: 6, kind: revolver}]
    rows:
      - {rof: DAR, dam: 2, pen: 1-Nil, blk: 1, mag: 6R, ss: 3, rng: 10}

  black_powder_pistol:
    name: Black Powder Pistol
    aliases: [BP Pistol]
    about: "An antique that needs no cartridges."
    category: Revolvers and single-shot pistols
    price: 125
    weight: 0.5
    west: S
    east: S
    skill: Early Firearms
    other_skills: [Small Arms (Pistol)]
    ammunition: [powder_and_ball]
    feeds: [{size: 1, kind: individual}]
    rows:
      - {rof: SS, dam: 1, pen: Nil, rld: 2, blk: 2, mag: 1i, ss: 3, rng: 8}

  zip_gun:
    name: Zip Gun
    about: "A homemade single-shot pistol."
    category: Revolvers and single-shot pistols
    price: 75
    weight: 0.5
    west: V
    east: V
    skill: Small Arms (Pistol)
    ammunition: [ammo_22_lr, ammo_380_acp]
    feeds: [{size: 1, kind: individual}]
    rows:
      - {rof: SS, dam: -1, pen: Nil, rld: 1, blk: 1, mag: 1i, ss: 2, rng: 6}

  automatic_22:
    name: ".22 Automatic"
    aliases: [".22 Auto", ".22 Pistol"]
    about: "A feeble target pistol."
    category: Automatic pistols
    price: 50
    weight: 0.5
    west: C
    east: C
    skill: Small Arms (Pistol)
    ammunition: [ammo_22_lr]
    feeds: [{size: 7, kind: box, magazine: magazine_22_lr_x7}]
    unconfirmed: [feeds]
    rows:
      - {rof: SA, dam: -1, pen: Nil, blk: 0, mag: 6, ss: 2, rng: 10}

  automatic_380:
    name: ".380 Automatic"
    aliases: [".380 Auto", ".380 Pistol"]
    about: "A small police pistol."
    category: Automatic pistols
    price: 100
    weight: 0.5
    west: C
    east: S
    skill: Small Arms (Pistol)
    ammunition: [ammo_380_acp]
    feeds: [{size: 7, kind: box, magazine: magazine_380_acp_x7}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 7, ss: 3, rng: 10}

  hp_35:
    name: HP-35
    aliases: [Browning HP-35, Browning Hi-Power, Hi-Power]
    about: "Britain's service pistol, with a gentle kick."
    category: Automatic pistols
    price: 150
    weight: 1
    west: S
    east: R
    skill: Small Arms (Pistol)
    ammunition: [ammo_9_p]
    feeds: [{size: 13, kind: box, magazine: magazine_9_p_x13}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 13, ss: 2, rng: 12}

  m9:
    name: M9
    aliases: [M9 (M92S), M92S, M9 Pistol, Beretta, Beretta M9]
    about: "The American and Italian service pistol."
    category: Automatic pistols
    price: 150
    weight: 1
    west: V
    east: S
    skill: Small Arms (Pistol)
    ammunition: [ammo_9_p]
    feeds: [{size: 15, kind: box, magazine: magazine_9_p_x15}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 15, ss: 3, rng: 12}

  m1911a1:
    name: M1911A1
    aliases: [M1911, "1911", Colt .45]
    about: "The old American .45: few shots, but heavy ones."
    category: Automatic pistols
    price: 100
    weight: 1
    west: C
    east: S
    skill: Small Arms (Pistol)
    ammunition: [ammo_45_acp, ammo_10]
    feeds: [{size: 7, kind: box, magazine: magazine_45_acp_x7}, {size: 6, kind: box, magazine: magazine_10_x6}]
    rows:
      - {rof: SA, dam: 2, pen: Nil, blk: 1, mag: 7, ss: 3, rng: 12}
      - {label: 10mm, round: ammo_10, rof: SA, dam: 2, pen: 1-Nil, blk: 1, mag: 6, ss: 3, rng: 15}

  m1933:
    name: M1933 Tokarev
    aliases: [M1933, Tokarev, TT-33]
    about: "An old Soviet pistol, now left to militias."
    category: Automatic pistols
    price: 100
    weight: 0.5
    west: R
    east: C
    skill: Small Arms (Pistol)
    ammunition: [ammo_7_62_t]
    feeds: [{size: 8, kind: box, magazine: magazine_7_62_t_x8}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 8, ss: 4, rng: 12}

  p_64:
    name: P-64
    about: "Poland's service pistol."
    category: Automatic pistols
    price: 170
    weight: 1
    west: R
    east: S
    skill: Small Arms (Pistol)
    ammunition: [ammo_9_m]
    feeds: [{size: 6, kind: box, magazine: magazine_9_m_x6}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 6, ss: 2, rng: 10}

  p7m13:
    name: P7M13
    aliases: [P7, H&K P7, HK P7]
    about: "Germany's service pistol."
    category: Automatic pistols
    price: 150
    weight: 1
    west: V
    east: S
    skill: Small Arms (Pistol)
    ammunition: [ammo_9_p]
    feeds: [{size: 13, kind: box, magazine: magazine_9_p_x13}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 13, ss: 3, rng: 12}

  pa_15:
    name: PA-15
    about: "France's service pistol."
    category: Automatic pistols
    price: 150
    weight: 1
    west: S
    east: R
    skill: Small Arms (Pistol)
    ammunition: [ammo_9_p]
    feeds: [{size: 15, kind: box, magazine: magazine_9_p_x15}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 15, ss: 2, rng: 12}

  makarov:
    name: PM Makarov
    aliases: [Makarov, PM]
    about: "The usual pistol in the East."
    category: Automatic pistols
    price: 150
    weight: 0.5
    west: S
    east: V
    skill: Small Arms (Pistol)
    ammunition: [ammo_9_m]
    feeds: [{size: 8, kind: box, magazine: magazine_9_m_x8}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 8, ss: 3, rng: 10}

  vz_52:
    name: Vz-52
    aliases: [CZ-52]
    about: "The Czech service pistol."
    category: Automatic pistols
    price: 100
    weight: 0.5
    west: R
    east: S
    skill: Small Arms (Pistol)
    ammunition: [ammo_7_62_t]
    feeds: [{size: 8, kind: box, magazine: magazine_7_62_t_x8}]
    rows:
      - {rof: SA, dam: 1, pen: Nil, blk: 1, mag: 8, ss: 4, rng: 12}

  fn_fal:
    name: FN-FAL
    aliases: [FAL]
    about: "A hard-hitting Belgian rifle, wild on automatic."
    category: Battle rifles
    price: 600
    weight: 5
    west: S
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 20, kind: box, magazine: magazine_7_62_n_x20}]
    note: "FAL and L1A1 magazines do not fit each other."
    rows:
      - {rof: 5, dam: 4, pen: 2-3-Nil, blk: 5, mag: 20, ss: 4, brst: 8, rng: 65}

  g3:
    name: G3
    aliases: [H&K G3, HK G3]
    about: "Germany's older, full-power rifle."
    category: Battle rifles
    price: 500
    weight: 5
    west: C
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 20, kind: box, magazine: magazine_7_62_n_x20}]
    rows:
      - {rof: 5, dam: 4, pen: 2-3-Nil, blk: 5, mag: 20, ss: 4, brst: 7, rng: 65}

  l1a1:
    name: L1A1
    aliases: [L1A1 (FN-LAR), FN-LAR, SLR]
    about: "The British FAL, without automatic fire."
    category: Battle rifles
    price: 600
    weight: 5
    west: S
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 20, kind: box, magazine: magazine_7_62_n_x20}]
    note: "FAL and L1A1 magazines do not fit each other."
    rows:
      - {rof: SA, dam: 4, pen: 2-3-Nil, blk: 5, mag: 20, ss: 4, rng: 65}

  akr:
    name: AKR
    aliases: [AKS-74U]
    about: "A stubby AK-74."
    category: Submachineguns
    price: 300
    weight: 4
    west: S
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_45_b]
    feeds: [{size: 30, kind: box, magazine: magazine_5_45_b_x30}]
    rows:
      - {rof: 5, dam: 2, pen: 1-Nil, blk: 2/3, mag: 30, ss: 1, brst: 4, rng: 30}

  amd_65:
    name: AMD-65
    about: "Hungary's short Kalashnikov."
    category: Submachineguns
    price: 300
    weight: 4
    west: R
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_s]
    feeds: [{size: 30, kind: box, magazine: magazine_7_62_s_x30}]
    rows:
      - {rof: 5, dam: 2, pen: 1-Nil, blk: 3/4, mag: 30, ss: 1, brst: 4, rng: 40}

  g11:
    name: G11
    aliases: [H&K G11, HK G11]
    about: "Germany's caseless rifle: excellent, while its ammunition lasts."
    category: Submachineguns
    price: 400
    weight: 4
    west: S
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_4_7_cls]
    feeds: [{size: 50, kind: box, magazine: magazine_4_7_cls_x50}]
    rows:
      - {rof: 3, dam: 3, pen: 1-Nil, blk: 4, mag: 50, ss: 2, brst: 3, rng: 55}

  l2a3:
    name: L2A3 Sterling
    aliases: [L2A3, Sterling]
    about: "Britain's submachinegun."
    category: Submachineguns
    price: 600
    weight: 3
    west: C
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_9_p]
    feeds: [{size: 34, kind: box, magazine: magazine_9_p_x34}]
    rows:
      - {rof: 5, dam: 2, pen: Nil, blk: 2/3, mag: 34, ss: 2, brst: 5, rng: 30}

  m3a1:
    name: M3A1
    aliases: [Grease Gun]
    about: "An old American .45 submachinegun."
    category: Submachineguns
    price: 300
    weight: 3.5
    west: S
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_45_acp]
    feeds: [{size: 30, kind: box, magazine: magazine_45_acp_x30}]
    rows:
      - {rof: 5, dam: 2, pen: Nil, blk: 3/4, mag: 30, ss: 2, brst: 4, rng: 30}

  m12:
    name: M12
    aliases: [M12 Submachinegun, Beretta M12]
    about: "Italy's submachinegun: weak, and very steady."
    category: Submachineguns
    price: 400
    weight: 3
    west: R
    east: "-"
    skill: Small Arms (Rifle)
    ammunition: [ammo_9_p]
    feeds: [{size: 32, kind: box, magazine: magazine_9_p_x32}, {size: 40, kind: box, magazine: magazine_9_p_x40}]
    unconfirmed: [feeds]
    rows:
      - {rof: 5, dam: 1, pen: Nil, blk: 2/3, mag: 20/40, ss: 1, brst: 2, rng: 40}

  m177:
    name: M177
    aliases: [M177 Carbine, CAR-15]
    about: "A short M16."
    category: Submachineguns
    price: 750
    weight: 2.5
    west: S
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 30, kind: box, magazine: magazine_5_56_n_x30}, {size: 20, kind: box, magazine: magazine_5_56_n_x20}]
    note: "Takes rifle grenades, but no M203."
    rows:
      - {rof: 5, dam: 3, pen: 1-Nil, blk: 3/4, mag: 20/30, ss: 3, brst: 7, rng: 40}

  m231:
    name: M231
    about: "Salvaged from a Bradley's firing port."
    category: Submachineguns
    price: 300
    weight: 3
    west: V
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 30, kind: box, magazine: magazine_5_56_n_x30}, {size: 20, kind: box, magazine: magazine_5_56_n_x20}]
    note: "Takes no M203."
    rows:
      - {rof: 5, dam: 2, pen: 1-Nil, blk: 3/4, mag: 20/30, ss: 1, brst: 4, rng: 25}

  mat_49:
    name: MAT-49
    about: "France's submachinegun."
    category: Submachineguns
    price: 300
    weight: 4
    west: S
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_9_p]
    feeds: [{size: 32, kind: box, magazine: magazine_9_p_x32}]
    rows:
      - {rof: 5, dam: 2, pen: Nil, blk: 3/4, mag: 32, ss: 1, brst: 4, rng: 30}

  mp_5:
    name: MP-5
    aliases: [H&K MP-5, HK MP-5]
    about: "A German police submachinegun."
    category: Submachineguns
    price: 400
    weight: 3
    west: C
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_9_p]
    feeds: [{size: 30, kind: box, magazine: magazine_9_p_x30}, {size: 15, kind: box, magazine: magazine_9_p_x15}]
    rows:
      - {rof: 5, dam: 2, pen: Nil, blk: 4, mag: 15/30, ss: 2, brst: 5, rng: 20}

  ppsh_41:
    name: PPSh-41
    aliases: [PPSh]
    about: "A Soviet relic that can take a big drum."
    category: Submachineguns
    price: 300
    weight: 3.5
    west: "-"
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_t]
    feeds: [{size: 35, kind: box, magazine: magazine_7_62_t_x35}, {size: 71, kind: drum, magazine: drum_7_62_t_x71}]
    rows:
      - {rof: 5, dam: 2, pen: 1-Nil, blk: 4, mag: 35/71, ss: 1, brst: 4, rng: 30}

  uzi:
    name: Uzi
    about: "A compact submachinegun, found everywhere."
    category: Submachineguns
    price: 500
    weight: 4
    west: V
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_9_p]
    feeds: [{size: 32, kind: box, magazine: magazine_9_p_x32}, {size: 25, kind: box, magazine: magazine_9_p_x25}]
    rows:
      - {rof: 5, dam: 2, pen: Nil, blk: 2/3, mag: 25/32, ss: 2, brst: 5, rng: 30}

  vz_24:
    name: Vz-24
    about: "The Czech militia's submachinegun."
    category: Submachineguns
    price: 300
    weight: 4
    west: R
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_t]
    feeds: [{size: 32, kind: box, magazine: magazine_7_62_t_x32}]
    rows:
      - {rof: 5, dam: 2, pen: 1-Nil, blk: 3, mag: 32, ss: 1, brst: 3, rng: 30}

  skorpion:
    name: Vz-61/62 Skorpion
    aliases: [Skorpion, Scorpion, Vz-61, Vz-62, Vz-61/62]
    about: "A Czech machine pistol that hides under a coat."
    category: Submachineguns
    price: 250
    weight: 2
    west: R
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_32_acp]
    feeds: [{size: 20, kind: box, magazine: magazine_32_acp_x20}, {size: 10, kind: box, magazine: magazine_32_acp_x10}]
    rows:
      - {rof: 5, dam: 1, pen: Nil, blk: 1, mag: 10/20, ss: 3, brst: 6, rng: 4}
      - {label: with stock, rof: 5, dam: 1, pen: Nil, blk: 3, mag: 10/20, ss: 1, brst: 4, rng: 12}

  ak_74:
    name: AK-74
    about: "The East's front-line rifle."
    category: Assault rifles
    price: 300
    weight: 4
    west: C
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_45_b]
    feeds: [{size: 30, kind: box, magazine: magazine_5_45_b_x30}]
    rows:
      - {rof: 5, dam: 3, pen: 1-Nil, blk: 5, mag: 30, ss: 3, brst: 6, rng: 50}

  akm:
    name: AKM
    aliases: [AK-47]
    about: "The older Kalashnikov, in the larger caliber."
    category: Assault rifles
    price: 300
    weight: 4
    west: C
    east: V
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_s]
    feeds: [{size: 30, kind: box, magazine: magazine_7_62_s_x30}]
    rows:
      - {rof: 5, dam: 3, pen: 2-Nil, blk: 5, mag: 30, ss: 3, brst: 7, rng: 50}

  akmr:
    name: AKMR
    about: "An AKM rebuilt for AK-74 ammunition."
    category: Assault rifles
    price: 300
    weight: 4
    west: C
    east: V
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_45_b]
    feeds: [{size: 30, kind: box, magazine: magazine_5_45_b_x30}]
    rows:
      - {rof: 5, dam: 3, pen: 1-Nil, blk: 5, mag: 30, ss: 3, brst: 6, rng: 45}

  ar_70:
    name: AR-70
    aliases: [Beretta AR-70]
    about: "Italy's service rifle."
    category: Assault rifles
    price: 500
    weight: 3.5
    west: R
    east: "-"
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 30, kind: box, magazine: magazine_5_56_n_x30}]
    rows:
      - {rof: 5, dam: 3, pen: 1-Nil, blk: 5, mag: 30, ss: 3, brst: 7, rng: 55}

  fa_mas:
    name: FA-MAS
    about: "France's short service rifle."
    category: Assault rifles
    price: 500
    weight: 4
    west: R
    east: "-"
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 25, kind: box, magazine: magazine_5_56_n_x25}]
    rows:
      - {rof: 5, dam: 3, pen: 1-Nil, blk: 4, mag: 25, ss: 3, brst: 7, rng: 50}

  fn_fnc:
    name: FN-FNC
    aliases: [FNC]
    about: "Belgium's service rifle."
    category: Assault rifles
    price: 500
    weight: 4
    west: C
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 30, kind: box, magazine: magazine_5_56_n_x30}]
    rows:
      - {rof: 3, dam: 3, pen: 1-Nil, blk: 5, mag: 30, ss: 3, brst: 6, rng: 50}

  l85:
    name: L85
    aliases: [L85 (IW), L85 (IWS), L85A1, SA80]
    about: "Britain's service rifle, short and heavy."
    category: Assault rifles
    price: 1500
    weight: 5.5
    west: R
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 30, kind: box, magazine: magazine_5_56_n_x30}, {size: 20, kind: box, magazine: magazine_5_56_n_x20}]
    unconfirmed: [feeds]
    rows:
      - {rof: 5, dam: 3, pen: 1-Nil, blk: 4, mag: 20, ss: 3, brst: 6, rng: 50}

  m16a2:
    name: M16A2
    aliases: [M16, M16 Rifle]
    about: "The light American and Canadian service rifle."
    category: Assault rifles
    price: 400
    weight: 3
    west: V
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 30, kind: box, magazine: magazine_5_56_n_x30}, {size: 20, kind: box, magazine: magazine_5_56_n_x20}]
    rows:
      - {rof: 3, dam: 3, pen: 1-Nil, blk: 5, mag: 20/30, ss: 3, brst: 5, rng: 55}

  m71:
    name: M71
    aliases: [Valmet M71]
    about: "Finland's short Kalashnikov, without automatic fire."
    category: Assault rifles
    price: 450
    weight: 3.5
    west: R
    east: "-"
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_45_b]
    feeds: [{size: 30, kind: box, magazine: magazine_5_45_b_x30}, {size: 15, kind: box, magazine: magazine_5_45_b_x15}]
    rows:
      - {rof: SA, dam: 3, pen: 1-Nil, blk: 4, mag: 15/30, ss: 3, rng: 50}

  bolt_action_22:
    name: ".22 Bolt-Action Rifle"
    aliases: [".22 Bolt Action", ".22 BA", ".22 Rifle"]
    about: "Good for rabbits."
    category: Sporting rifles
    price: 150
    weight: 2
    west: C
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_22_lr]
    feeds: [{size: 5, kind: individual}]
    rows:
      - {rof: BA, dam: -1, pen: Nil, blk: 4, mag: 5i, ss: 2, rng: 50}

  semiautomatic_22:
    name: ".22 Semiautomatic Rifle"
    aliases: [".22 Semiautomatic", ".22 Semiauto", ".22 SA"]
    about: "A self-loading rifle for small game."
    category: Sporting rifles
    price: 100
    weight: 2
    west: C
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_22_lr]
    feeds: [{size: 10, kind: individual}]
    rows:
      - {rof: SA, dam: -1, pen: Nil, blk: 4, mag: 10i, ss: 2, rng: 50}

  rifle_30_06:
    name: ".30-06 Rifle"
    about: "A hunter's bolt action with a sniper's reach."
    category: Sporting rifles
    price: 300
    weight: 4
    west: C
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_30_06]
    feeds: [{size: 5, kind: individual}]
    rows:
      - {rof: BA, dam: 4, pen: 2-3-Nil, blk: 5, mag: 5i, ss: 3, rng: 75}

  rifle_30_30:
    name: ".30-30 Rifle"
    about: "A lever-action deer rifle."
    category: Sporting rifles
    price: 250
    weight: 3
    west: C
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_30_30]
    feeds: [{size: 6, kind: individual}]
    rows:
      - {rof: LA, dam: 3, pen: 2-Nil, blk: 5, mag: 6i, ss: 3, rng: 50}

  mauser:
    name: Mauser Bolt-Action Rifle
    aliases: [Mauser, Mauser Bolt Action, Mauser BA]
    about: "Old, cheap and powerful."
    category: Sporting rifles
    price: 150
    weight: 4
    west: C
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_8_m]
    feeds: [{size: 5, kind: individual}]
    unconfirmed: [weight]
    rows:
      - {rof: BA, dam: 4, pen: 2-3-Nil, blk: 5, mag: 5i, ss: 4, rng: 65}

  c3:
    name: C3 Parker-Hale
    aliases: [C3, Parker-Hale]
    about: "Canada's sniper rifle."
    category: Sniper rifles
    price: 400
    weight: 4
    west: R
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 3, kind: individual}]
    note: "Its scope adds 15 to Rng for aimed shots."
    rows:
      - {rof: BA, dam: 4, pen: 2-3-Nil, blk: 5, mag: 3i, ss: 5, rng: 75}

  fr_f1:
    name: FR-F1
    about: "France's sniper rifle."
    category: Sniper rifles
    price: 900
    weight: 5
    west: R
    east: "-"
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 10, kind: box, magazine: magazine_7_62_n_x10}]
    note: "Its scope adds 15 to Rng for aimed shots."
    rows:
      - {rof: SA, dam: 4, pen: 2-Nil, blk: 6, mag: 10, ss: 3, rng: 75}

  l42:
    name: L42
    aliases: [L42A1]
    about: "Britain's sniper rifle, a reworked Lee-Enfield."
    category: Sniper rifles
    price: 400
    weight: 4
    west: R
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 10, kind: box, magazine: magazine_7_62_n_x10}]
    unconfirmed: [feeds]
    note: "Its scope adds 15 to Rng for aimed shots."
    rows:
      - {rof: BA, dam: 4, pen: 2-3-Nil, blk: 5, mag: 5, ss: 4, rng: 75}

  m21:
    name: M21
    about: "The US Army's self-loading sniper rifle."
    category: Sniper rifles
    price: 400
    weight: 5
    west: S
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 20, kind: box, magazine: magazine_7_62_n_x20}]
    note: "Its scope adds 15 to Rng for aimed shots."
    rows:
      - {rof: SA, dam: 4, pen: 2-3-Nil, blk: 6, mag: 20, ss: 4, rng: 65}
      - {label: bipod, rof: SA, dam: 4, pen: 2-3-Nil, blk: 6, mag: 20, ss: 2, rng: 75}

  m40:
    name: M40
    about: "The US Marines' sniper rifle: light, with a hard kick."
    category: Sniper rifles
    price: 700
    weight: 3
    west: R
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 5, kind: individual}]
    note: "Its scope adds 15 to Rng for aimed shots."
    rows:
      - {rof: BA, dam: 4, pen: 2-3-Nil, blk: 5, mag: 5i, ss: 6, rng: 75}

  psg1:
    name: PSG1
    aliases: [H&K PSG1, HK PSG1]
    about: "Germany's heavy sniper rifle."
    category: Sniper rifles
    price: 600
    weight: 8
    west: R
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_n]
    feeds: [{size: 20, kind: box, magazine: magazine_7_62_n_x20}]
    note: "Its scope adds 15 to Rng for aimed shots."
    rows:
      - {rof: SA, dam: 4, pen: 2-3-Nil, blk: 6, mag: 20, ss: 5, rng: 75}

  svd:
    name: SVD
    aliases: [Dragunov, SVD Dragunov]
    about: "The usual sniper rifle in the East."
    category: Sniper rifles
    price: 500
    weight: 4
    west: R
    east: S
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_l]
    feeds: [{size: 10, kind: box, magazine: magazine_7_62_l_x10}]
    note: "Its scope adds 15 to Rng for aimed shots."
    rows:
      - {rof: SA, dam: 4, pen: 2-3-Nil, blk: 6, mag: 10, ss: 4, rng: 75}

  vz_54:
    name: Vz-54
    about: "The Czech sniper rifle."
    category: Sniper rifles
    price: 300
    weight: 4.5
    west: R
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_8_m]
    feeds: [{size: 5, kind: individual}]
    note: "Its scope adds 15 to Rng for aimed shots."
    rows:
      - {rof: BA, dam: 4, pen: 2-3-Nil, blk: 5, mag: 5i, ss: 5, rng: 65}

  double_shotgun:
    name: Double-Barreled Shotgun
    aliases: [Double, Double Shotgun, Double-Barrelled Shotgun]
    about: "A farmer's gun."
    category: Shotguns
    price: 200
    weight: 3
    west: V
    east: V
    skill: Small Arms (Rifle)
    ammunition: [ammo_12_gauge]
    feeds: [{size: 2, kind: individual}]
    rows:
      - {label: slug, rof: SA, dam: 4, pen: 3-4-Nil, blk: 5, mag: 2i, ss: 5, rng: 40}
      - {label: "buckshot, short range", rof: SA, dam: 9, pen: Nil}
      - {label: "buckshot, medium range", rof: 5x10, dam: 1, pen: Nil}

  hk_caw:
    name: H&K Combat Assault Weapon
    aliases: [H&K CAW, HK-CAW, CAW]
    about: "A military shotgun that fires bursts."
    category: Shotguns
    price: 800
    weight: 4
    west: C
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_12_gauge]
    feeds: [{size: 10, kind: box, magazine: magazine_12_gauge_x10}]
    note: "A buckshot burst has its own rule, under Shotguns and Flechettes."
    rows:
      - {label: slug, rof: 5, dam: 4, pen: 3-4-Nil, blk: 4, mag: 10, ss: 3, brst: 7, rng: 40}
      - {label: "buckshot, short range", rof: 5, dam: 9, pen: Nil}
      - {label: "buckshot, medium range", rof: 5x10, dam: 1, pen: Nil}

  pump_shotgun:
    name: Pump-Action Shotgun
    aliases: [Pump, Pump Shotgun, Shotgun]
    about: "A police shotgun, worked by hand."
    category: Shotguns
    price: 300
    weight: 4
    west: V
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_12_gauge]
    feeds: [{size: 7, kind: individual}]
    unconfirmed: [feeds]
    rows:
      - {label: slug, rof: PA, dam: 4, pen: 3-4-Nil, blk: 4, mag: 8i, ss: 4, rng: 40}
      - {label: "buckshot, short range", rof: PA, dam: 9, pen: Nil}
      - {label: "buckshot, medium range", rof: 5x10, dam: 1, pen: Nil}

  semiautomatic_shotgun:
    name: Semiautomatic Shotgun
    aliases: [Semiauto Shotgun]
    about: "A shotgun that reloads itself."
    category: Shotguns
    price: 300
    weight: 4
    west: V
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_12_gauge]
    feeds: [{size: 7, kind: individual}]
    unconfirmed: [feeds]
    rows:
      - {label: slug, rof: SA, dam: 4, pen: 3-4-Nil, blk: 5, mag: 5i, ss: 3, rng: 40}
      - {label: "buckshot, short range", rof: SA, dam: 9, pen: Nil}
      - {label: "buckshot, medium range", rof: 5x10, dam: 1, pen: Nil}

  l86a1:
    name: L86A1 LSW
    aliases: [L86A1, L86, LSW]
    about: "An L85 built for sustained fire."
    category: Automatic rifles
    price: 1500
    weight: 4.5
    west: R
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 30, kind: box, magazine: magazine_5_56_n_x30}, {size: 200, kind: belt, magazine: belt_5_56_n_x200}]
    unconfirmed: [feeds]
    rows:
      - {rof: 10, dam: 3, pen: 1-Nil, blk: 5, mag: 30/100B, ss: 2, brst: 10, rng: 50}
      - {label: bipod, rof: 10, dam: 3, pen: 1-Nil, blk: 5, mag: 30/100B, ss: 1, brst: 5, rng: 65}

  m249:
    name: M249
    aliases: [M249 SAW, Minimi]
    about: "The American squad's light gun, fed by belt or M16 magazine."
    category: Automatic rifles
    price: 1500
    weight: 7
    west: S
    east: R
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_56_n]
    feeds: [{size: 30, kind: box, magazine: magazine_5_56_n_x30}, {size: 200, kind: belt, magazine: belt_5_56_n_x200}]
    rows:
      - {rof: 10, dam: 2, pen: 1-Nil, blk: 5, mag: 30/200B, ss: 1, brst: 3, rng: 60}
      - {label: bipod, rof: 10, dam: 2, pen: 1-Nil, blk: 5, mag: 30/200B, ss: 1, brst: 3, rng: 75}

  rpk_74:
    name: RPK-74
    about: "An AK-74 built for sustained fire."
    category: Automatic rifles
    price: 1000
    weight: 4.5
    west: S
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_5_45_b]
    feeds: [{size: 40, kind: box, magazine: magazine_5_45_b_x40}, {size: 30, kind: box, magazine: magazine_5_45_b_x30}]
    rows:
      - {rof: 10, dam: 2, pen: 1-Nil, blk: 5, mag: 30/40, ss: 1, brst: 5, rng: 50}
      - {label: bipod, rof: 10, dam: 2, pen: 1-Nil, blk: 5, mag: 30/40, ss: 1, brst: 3, rng: 75}

  rpk:
    name: RPK
    about: "An AKM built for sustained fire."
    category: Automatic rifles
    price: 1000
    weight: 5
    west: S
    east: C
    skill: Small Arms (Rifle)
    ammunition: [ammo_7_62_s]
    feeds: [{size: 40, kind: box, magazine: magazine_7_62_s_x40}, {size: 30, kind: box, magazine: magazine_7_62_s_x30}, {size: 75, kind: box, magazine: magazine_7_62_s_x75}]
    rows:
      - {rof: 10, dam: 3, pen: 2-Nil, blk: 5, mag: 30/40/75, ss: 1, brst: 5, rng: 60}
      - {label: bipod, rof: 10, dam: 3, pen: 2-Nil, blk: 5, mag: 30/40/75, ss: 1, brst: 3, rng: 75}

  aat_52:
    name: AAT-52
    about: "France's machinegun."
    category: Machineguns
    price: 400
    weight: 11
    west: R
    east: R
    skill: Autogun
    ammunition: [ammo_7_5_mas]
    feeds: [{size: 50, kind: belt, magazine: belt_7_5_mas_x50}]
    tripod: tripod_nlt
    note: "May jam unless its cartridges are greased."
    rows:
      - {rof: 10, dam: 4, pen: 2-3-Nil, blk: 5, mag: 50B, ss: 1, brst: 7, rng: 65}
      - {label: bipod, rof: 10, dam: 4, pen: 2-3-Nil, blk: 5, mag: 50B, ss: 1, brst: 4, rng: 90}
      - {label: tripod, rof: 10, dam: 4, pen: 2-3-Nil, blk: 5, mag: 50B, ss: 1, brst: 2, rng: 125}

  mag:
    name: MAG
    aliases: [FN MAG, M240, L7A2, L7A2 GPMG, GPMG, L7A2 (MAG), "MAG (M240, L7A2 GPMG)"]
    about: "A fast-firing Belgian machinegun, used across NATO."
    category: Machineguns
    price: 1500
    weight: 12
    west: S
    east: R
    skill: Autogun
    ammunition: [ammo_7_62_n]
    feeds: [{size: 50, kind: belt, magazine: belt_7_62_n_x50}]
    tripod: tripod_nmt
    unconfirmed: [feeds]
    rows:
      - {rof: 10, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 6, rng: 65}
      - {label: bipod, rof: 10, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 4, rng: 90}
      - {label: tripod, rof: 10, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 2, rng: 125}

  m60:
    name: M60
    aliases: [M60 Machinegun]
    about: "The American infantry's machinegun."
    category: Machineguns
    price: 1500
    weight: 10
    west: S
    east: R
    skill: Autogun
    ammunition: [ammo_7_62_n]
    feeds: [{size: 100, kind: belt, magazine: belt_7_62_n_x100}]
    tripod: tripod_nlt
    rows:
      - {rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 4, rng: 65}
      - {label: bipod, rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 2, rng: 90}
      - {label: tripod, rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 1, rng: 125}

  m214:
    name: M214
    aliases: [M214 6-Pac, 6-Pac, Minigun]
    about: "Six spinning barrels and a huge appetite."
    category: Machineguns
    price: 10000
    weight: 20
    west: R
    east: R
    skill: Autogun
    ammunition: [ammo_5_56_n]
    feeds: [{size: 1000, kind: drum, magazine: drum_5_56_n_x1000}]
    tripod: tripod_nht
    needs_mount: true
    rows:
      - {rof: 5, dam: 3, pen: 1-Nil, blk: 4, mag: 1000, ss: 1, brst: 5, rng: 60}
      - {label: tripod, rof: 50, dam: 3, pen: 1-Nil, blk: 4, mag: 1000, ss: 1, brst: 5, rng: 90}

  mg3:
    name: MG3
    about: "Germany's machinegun."
    category: Machineguns
    price: 1500
    weight: 8
    west: S
    east: R
    skill: Autogun
    ammunition: [ammo_7_62_n]
    feeds: [{size: 50, kind: belt, magazine: belt_7_62_n_x50}]
    tripod: tripod_nlt
    unconfirmed: [feeds, tripod]
    note: "The list of tripods puts it on the NLT, and its card on the NMT."
    rows:
      - {rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 4, rng: 65}
      - {label: bipod, rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 2, rng: 90}
      - {label: tripod, rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 100B, ss: 1, brst: 1, rng: 125}

  pk:
    name: PK
    aliases: [PKM, PK Machinegun]
    about: "The usual machinegun in the East."
    category: Machineguns
    price: 2000
    weight: 9
    west: R
    east: S
    skill: Autogun
    ammunition: [ammo_7_62_l]
    feeds: [{size: 50, kind: belt, magazine: belt_7_62_l_x50}]
    tripod: tripod_plt
    unconfirmed: [ammunition, weight]
    rows:
      - {rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 50B, ss: 2, brst: 5, rng: 65}
      - {label: bipod, rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 50B, ss: 1, brst: 3, rng: 90}
      - {label: tripod, rof: 5, dam: 4, pen: 2-3-Nil, blk: 6, mag: 50B, ss: 1, brst: 2, rng: 125}

  vz_59:
    name: Vz-59
    about: "The Czech machinegun."
    category: Machineguns
    price: 1500
    weight: 9
    west: R
    east: R
    skill: Autogun
    ammunition: [ammo_7_62_l]
    feeds: [{size: 50, kind: belt, magazine: belt_7_62_l_x50}]
    tripod: tripod_plt
    rows:
      - {rof: 10, dam: 4, pen: 2-3-Nil, blk: 6, mag: 50B, ss: 2, brst: 8, rng: 65}
      - {label: bipod, rof: 10, dam: 4, pen: 2-3-Nil, blk: 6, mag: 50B, ss: 1, brst: 5, rng: 90}
      - {label: tripod, rof: 10, dam: 4, pen: 2-3-Nil, blk: 6, mag: 50B, ss: 1, brst: 4, rng: 125}

  dshk:
    name: DShK
    aliases: [Dushka]
    about: "The East's heavy machinegun."
    category: Heavy machineguns
    price: 2000
    weight: 40
    west: C
    east: V
    skill: Autogun
    ammunition: [ammo_12_7_b]
    feeds: [{size: 50, kind: belt, magazine: belt_12_7_b_x50}]
    tripod: tripod_phc
    rows:
      - {rof: 5, dam: 9, pen: "2-2-3", blk: 8, mag: 50B, ss: 7, brst: 15, rng: 65}
      - {label: tripod, rof: 5, dam: 9, pen: "2-2-3", blk: 8, mag: 50B, ss: 3, brst: 7, rng: 150}

  kpv:
    name: KPV
    about: "A vehicle gun, close to a cannon in power."
    category: Heavy machineguns
    price: 3000
    weight: 50
    west: S
    east: C
    skill: Autogun
    ammunition: [ammo_14_5_b]
    feeds: [{size: 100, kind: belt, magazine: belt_14_5_b_x100}]
    needs_mount: true
    note: "Its mount absorbs the recoil."
    rows:
      - {rof: 5, dam: 12, pen: "2-2-3", blk: 10, mag: 100B, rng: 150}

  m2hb:
    name: M2HB
    aliases: [M2 Heavy Barrel, Browning M2, Ma Deuce, ".50 Cal"]
    about: "The West's heavy machinegun."
    category: Heavy machineguns
    price: 1600
    weight: 42
    west: V
    east: C
    skill: Autogun
    ammunition: [ammo_50_bmg, ammo_50_slap]
    feeds: [{size: 105, kind: belt, magazine: belt_50_bmg_x105}]
    tripod: tripod_nht
    needs_mount: true
    note: "Pen is 1-1-2 with SLAP."
    rows:
      - {rof: 5, dam: 8, pen: "2-2-3", blk: 8, mag: 105B, ss: 3, brst: 13, rng: 65}
      - {label: tripod, rof: 5, dam: 8, pen: "2-2-3", blk: 8, mag: 105B, ss: 2, brst: 6, rng: 150}

  ags_17:
    name: AGS-17
    about: "The East's automatic grenade launcher."
    category: Grenade launchers
    price: 3000
    weight: 18
    west: R
    east: S
    skill: Autogun
    ammunition: [grenade_30mm_he]
    feeds: [{size: 29, kind: drum, magazine: drum_grenade_30mm_x29}]
    tripod: tripod_pmt
    needs_mount: true
    unconfirmed: [feeds]
    note: "Its card has a belt of 30, but its grenades are sold in drums of 29."
    rows:
      - {label: HE, round: grenade_30mm_he, rof: 5, dam: "C:2, B:15", pen: Nil, rng: 150, ifr: 1700}

  bg_15:
    name: BG-15
    aliases: [GP-25]
    about: "Clips under any AK rifle."
    category: Grenade launchers
    price: 700
    weight: 1
    west: "-"
    east: S
    skill: Grenade Launcher
    ammunition: [grenade_40mm_he, grenade_40mm_hedp, grenade_40mm_flechette, grenade_40mm_chem, grenade_40mm_illum]
    feeds: [{size: 1, kind: individual}]
    rows:
      - {label: HE, round: grenade_40mm_he, rof: 1, dam: "C:3, B:15", pen: Nil, rng: 100, ifr: 300}
      - {label: HEDP, round: grenade_40mm_hedp, rof: 1, dam: "C:3, B:15", pen: 4C, rng: 100, ifr: 300}
      - {label: CHEM, round: grenade_40mm_chem, rof: 1, dam: "C:1, B:5", pen: Nil, rng: 100, ifr: 300}
      - {label: ILLUM, round: grenade_40mm_illum, rof: 1, dam: "B:125", pen: Nil, rng: 100, ifr: 300}

  hk_69:
    name: HK-69
    about: "A German launcher, used alone or under a rifle."
    category: Grenade launchers
    price: 500
    weight: 2
    west: S
    east: R
    skill: Grenade Launcher
    ammunition: [grenade_40mm_he, grenade_40mm_hedp, grenade_40mm_flechette, grenade_40mm_chem, grenade_40mm_illum]
    feeds: [{size: 1, kind: individual}]
    note: "Flechette damage is for short range."
    rows:
      - {label: HE, round: grenade_40mm_he, rof: 1, dam: "C:3, B:15", pen: Nil, rng: 100, ifr: 400}
      - {label: HEDP, round: grenade_40mm_hedp, rof: 1, dam: "C:3, B:15", pen: 4C, rng: 100, ifr: 400}
      - {label: Flechette, round: grenade_40mm_flechette, rof: 1, dam: 12, pen: 1-Nil, rng: 30}
      - {label: CHEM, round: grenade_40mm_chem, rof: 1, dam: "C:1, B:5", pen: Nil, rng: 100, ifr: 400}
      - {label: ILLUM, round: grenade_40mm_illum, rof: 1, dam: "B:125", pen: Nil, rng: 100, ifr: 400}

  m203:
    name: M203
    about: "Clips under an M16."
    category: Grenade launchers
    price: 500
    weight: 1.4
    west: C
    east: S
    skill: Grenade Launcher
    ammunition: [grenade_40mm_he, grenade_40mm_hedp, grenade_40mm_flechette, grenade_40mm_chem, grenade_40mm_illum]
    feeds: [{size: 1, kind: individual}]
    note: "Flechette damage is for short range. A model that also works off the rifle is $700 (S/R) and 2 kg."
    rows:
      - {label: HE, round: grenade_40mm_he, rof: 1, dam: "C:3, B:15", pen: Nil, rng: 100, ifr: 400}
      - {label: HEDP, round: grenade_40mm_hedp, rof: 1, dam: "C:3, B:15", pen: 4C, rng: 100, ifr: 400}
      - {label: Flechette, round: grenade_40mm_flechette, rof: 1, dam: 12, pen: 1-Nil, rng: 30}
      - {label: CHEM, round: grenade_40mm_chem, rof: 1, dam: "C:1, B:5", pen: Nil, rng: 100, ifr: 400}
      - {label: ILLUM, round: grenade_40mm_illum, rof: 1, dam: "B:125", pen: Nil, rng: 100, ifr: 400}

  mk_19:
    name: Mk-19
    aliases: [Mark 19]
    about: "America's automatic grenade launcher."
    category: Grenade launchers
    price: 5000
    weight: 40
    west: S
    east: R
    skill: Autogun
    ammunition: [grenade_40mm_hvhe, grenade_40mm_hvhedp, grenade_40mm_he, grenade_40mm_hedp, grenade_40mm_chem, grenade_40mm_illum]
    feeds: [{size: 50, kind: belt, magazine: belt_grenade_40mm_x50}, {size: 1, kind: individual}]
    tripod: tripod_nht
    needs_mount: true
    note: "Loose grenades fire at ROF 1."
    rows:
      - {label: HVHE, round: grenade_40mm_hvhe, rof: 5, dam: "C:3, B:15", pen: Nil, rng: 200, ifr: 3 km}
      - {label: HVHEDP, round: grenade_40mm_hvhedp, rof: 5, dam: "C:3, B:15", pen: 4C, rng: 200, ifr: 3 km}

  armbrust:
    name: Armbrust
    aliases: [Armburst]
    about: "A throwaway antitank rocket."
    category: Rocket launchers
    price: 200
    weight: 6
    west: S
    east: R
    skill: Grenade Launcher
    disposable: true
    rows:
      - {label: HEAT, rof: 1, dam: "C:4, B:5", pen: 55C, rng: 75}

  carl_gustav:
    name: Carl Gustav
    aliases: [Carl Gustaf]
    about: "A heavy recoilless antitank gun, fired from the shoulder."
    category: Rocket launchers
    price: 800
    weight: 18
    west: C
    east: S
    skill: Grenade Launcher
    other_skills: [Heavy Gun]
    ammunition: [rocket_84mm_heat]
    rows:
      - {label: HEAT, round: rocket_84mm_heat, rof: 1, dam: "C:4, B:5", pen: 70C, rld: 2, rng: 150}

  folgore:
    name: Folgore
    about: "Italy's reloadable antitank launcher."
    category: Rocket launchers
    price: 1200
    weight: 17
    west: C
    east: S
    skill: Grenade Launcher
    ammunition: [rocket_folgore]
    rows:
      - {label: HEAT, round: rocket_folgore, rof: 1, dam: "C:4, B:5", pen: 70C, rld: 2, rng: 100}

  law_80:
    name: LAW 80
    about: "Britain's big throwaway antitank rocket."
    category: Rocket launchers
    price: 300
    weight: 9.5
    west: R
    east: "-"
    skill: Grenade Launcher
    disposable: true
    note: "The combat tables have Rng 125 and Pen 100C."
    rows:
      - {label: HEAT, rof: 1, dam: "C:6, B:5", pen: 110C, rng: 55, unconfirmed: [rng, pen]}

  lrac_f1:
    name: LRAC F1
    aliases: [LRAC]
    about: "France's reloadable antitank launcher."
    category: Rocket launchers
    price: 4500
    weight: 8
    west: R
    east: "-"
    skill: Grenade Launcher
    ammunition: [rocket_89mm_heat]
    rows:
      - {label: HEAT, round: rocket_89mm_heat, rof: 1, dam: "C:4, B:5", pen: 70C, rld: 2, rng: 125}

  m12_smaw:
    name: M12 SMAW
    aliases: [SMAW]
    about: "The US Marines' launcher for cracking bunkers."
    category: Rocket launchers
    price: 3000
    weight: 3.5
    west: R
    east: R
    skill: Grenade Launcher
    ammunition: [rocket_smaw_heat, rocket_smaw_he]
    rows:
      - {label: HEAT, round: rocket_smaw_heat, rof: 1, dam: "C:4, B:5", pen: 55C, rld: 2, rng: 100}
      - {label: HE, round: rocket_smaw_he, rof: 1, dam: "C:12, B:15", pen: 5C, rld: 2, rng: 125}

  m72_law:
    name: M72A1 LAW
    aliases: [M72 LAW, M72, M72A1, LAW]
    about: "The lightest throwaway antitank rocket."
    category: Rocket launchers
    price: 180
    weight: 2
    west: S
    east: R
    skill: Grenade Launcher
    disposable: true
    rows:
      - {label: HEAT, rof: 1, dam: "C:3, B:5", pen: 55C, rng: 50}

  m136:
    name: M136
    aliases: [M136 AT4, AT-4W]
    about: "A Swedish throwaway antitank rocket in American service."
    category: Rocket launchers
    price: 200
    weight: 6
    west: C
    east: S
    skill: Grenade Launcher
    disposable: true
    unconfirmed: [disposable]
    note: "Its card calls it disposable, yet lists a reload time and an 84mm rocket."
    rows:
      - {label: HEAT, rof: 1, dam: "C:4, B:5", pen: 70C, rld: 2, rng: 75}

  rpg_16:
    name: RPG-16
    aliases: [RPG]
    about: "The East's reloadable antitank launcher."
    category: Rocket launchers
    price: 1000
    weight: 10
    west: S
    east: C
    skill: Grenade Launcher
    ammunition: [rocket_58mm_heat]
    rows:
      - {label: HEAT, round: rocket_58mm_heat, rof: 1, dam: "C:6, B:5", pen: 65C, rld: 2, rng: 100}

  rpg_18:
    name: RPG-18
    about: "An Eastern paratrooper's throwaway rocket."
    category: Rocket launchers
    price: 1000
    weight: 10
    west: S
    east: C
    skill: Grenade Launcher
    disposable: true
    rows:
      - {label: HEAT, rof: 1, dam: "C:4, B:5", pen: 60C, rng: 75}

  rpg_75:
    name: RPG-75
    about: "The Czech throwaway rocket."
    category: Rocket launchers
    price: 300
    weight: 4
    west: "-"
    east: R
    skill: Grenade Launcher
    disposable: true
    rows:
      - {label: HEAT, rof: 1, dam: "C:4, B:5", pen: 55C, rng: 100}

  at_3:
    name: AT-3 Sagger
    aliases: [AT-3, Sagger]
    about: "An outdated launcher, steered from up to 30 meters away."
    category: Antitank missile launchers
    price: 6000
    weight: 15
    west: R
    east: S
    skill: Tac Missile
    ammunition: [missile_at_3]
    rows:
      - {dam: "C:6, B:5", pen: 70C, rld: 2, rng: 3000}

  at_4:
    name: AT-4 Spigot
    aliases: [AT-4, Spigot]
    about: "The Eastern infantry's launcher, tripod included."
    category: Antitank missile launchers
    price: 3000
    weight: 5
    west: S
    east: C
    skill: Tac Missile
    ammunition: [missile_at_4]
    rows:
      - {dam: "C:6, B:5", pen: 90C, rld: 3, rng: 2000}

  at_5:
    name: AT-5 Spandrel
    aliases: [AT-5, Spandrel]
    about: "The BMP-2's launcher."
    category: Antitank missile launchers
    price: 6000
    weight: 15
    west: R
    east: S
    skill: Tac Missile
    ammunition: [missile_at_5]
    needs_mount: true
    rows:
      - {dam: "C:12, B:15", pen: 140C, rld: 2, rng: 3500}

  at_7:
    name: AT-7 Saxhorn
    aliases: [AT-7, Saxhorn]
    about: "An Eastern squad's short-range launcher."
    category: Antitank missile launchers
    price: 1200
    weight: 8
    west: "-"
    east: R
    skill: Tac Missile
    ammunition: [missile_at_7]
    rows:
      - {dam: "C:12, B:15", pen: 100C, rld: 2, rng: 1000}

  dragon:
    name: Dragon PIP
    aliases: [Dragon]
    about: "A Western squad's short-range launcher."
    category: Antitank missile launchers
    price: 1200
    weight: 8
    west: R
    east: "-"
    skill: Tac Missile
    ammunition: [missile_dragon]
    rows:
      - {dam: "C:12, B:15", pen: 135C, rld: 2, rng: 1000}

  hot:
    name: HOT
    aliases: [HOT Launcher]
    about: "A heavy French and German launcher."
    category: Antitank missile launchers
    price: 4500
    weight: 30
    west: S
    east: R
    skill: Tac Missile
    ammunition: [missile_hot]
    rows:
      - {dam: "C:12, B:15", pen: 155C, rld: 2, rng: 4000}

  milan_2:
    name: MILAN II
    aliases: [MILAN, MILAN 2]
    about: "A medium launcher with a choice of two missiles."
    category: Antitank missile launchers
    price: 6000
    weight: 17
    west: R
    east: S
    skill: Tac Missile
    ammunition: [missile_milan_2, missile_milan_2t]
    note: "The II-T attacks from above."
    rows:
      - {label: MILAN II, round: missile_milan_2, dam: "C:12, B:15", pen: 145C, rld: 3, rng: 2000}
      - {label: MILAN II-T, round: missile_milan_2t, dam: "C:12, B:15", pen: 110C, rld: 3, rng: 2000}

  swingfire:
    name: Swingfire
    about: "Britain's long-range launcher."
    category: Antitank missile launchers
    price: 3000
    weight: 20
    west: S
    east: R
    skill: Tac Missile
    ammunition: [missile_swingfire]
    rows:
      - {dam: "C:12, B:15", pen: 140C, rld: 2, rng: 4000}

  tank_breaker:
    name: Tank Breaker
    about: "Its missile needs no steering."
    category: Antitank missile launchers
    price: 5000
    weight: 10
    west: S
    east: R
    skill: Tac Missile
    ammunition: [missile_tank_breaker]
    note: "Can attack from above."
    rows:
      - {dam: "C:6, B:5", pen: 90C, rld: 2, rng: 2000}

  tow_2:
    name: TOW 2
    aliases: [TOW, TOW II]
    about: "America's heavy launcher, in its tripod version."
    category: Antitank missile launchers
    price: 10000
    weight: 18
    west: S
    east: R
    skill: Tac Missile
    ammunition: [missile_tow_2a, missile_tow_2b]
    feeds: [{size: 1, kind: individual}]
    note: "The 2A's higher Pen is against reactive armor. The 2B attacks from above. A Bradley's launcher weighs 30 kg and holds two."
    rows:
      - {label: TOW 2A, round: missile_tow_2a, dam: "C:12, B:15", pen: 220C/180C, rld: 2, rng: 3500}
      - {label: TOW 2B, round: missile_tow_2b, dam: "C:12, B:15", pen: 120Cx2, rld: 2, rng: 3500}

  d_30:
    name: 122mm D-30 Howitzer
    aliases: [D-30, D-30 Howitzer, 122mm Howitzer]
    about: "A towed Soviet field gun."
    category: Large-caliber guns and howitzers
    price: 50000
    weight: 3000
    west: S
    east: C
    skill: Heavy Artillery
    other_skills: [Heavy Gun]
    ammunition: [howitzer_122mm_he, howitzer_122mm_heat, howitzer_122mm_wp, howitzer_122mm_chem, howitzer_122mm_icm, howitzer_122mm_illum, howitzer_122mm_powder_charge]
    note: "Each shot also uses a powder charge. Direct fire uses Heavy Gun. Ready in 6 minutes."
    rows:
      - {label: HE, round: howitzer_122mm_he, dam: "C:16, B:35", pen: 1C, rld: 1, rng: 300, ifr: 15 km}
      - {label: HEAT, round: howitzer_122mm_heat, dam: "C:10, B:25", pen: 100C, rld: 1, rng: 300, ifr: 15 km}
      - {label: WP, round: howitzer_122mm_wp, dam: "C:3, B:45", pen: Nil, rld: 1, rng: 300, ifr: 15 km}
      - {label: CHEM, round: howitzer_122mm_chem, dam: "C:3, B:15", pen: Nil, rld: 1, rng: 300, ifr: 15 km}
      - {label: ICM, round: howitzer_122mm_icm, dam: "B:45", pen: Grenade, rld: 1, ifr: 15 km}
      - {label: ILLUM, round: howitzer_122mm_illum, dam: "B:1875", pen: Nil, rld: 1, ifr: 15 km}

  rapira_3:
    name: 125mm Gun (Rapira-3)
    aliases: [Rapira-3, Rapira, 125mm Gun]
    about: "A tank gun on a towed carriage."
    category: Large-caliber guns and howitzers
    price: 50000
    weight: 3500
    west: R
    east: S
    skill: Heavy Gun
    ammunition: [gun_125mm_apfsds, gun_125mm_apdu, gun_125mm_heat, gun_125mm_he, gun_125mm_powder_charge]
    note: "Each shot also uses a powder charge. Ready in 4 minutes."
    rows:
      - {label: APFSDS, round: gun_125mm_apfsds, dam: 28, pen: 100/90/80/60, rld: 2, rng: 450}
      - {label: APDU, round: gun_125mm_apdu, dam: 28, pen: 110/100/90/70, rld: 2, rng: 450}
      - {label: HEAT, round: gun_125mm_heat, dam: "C:10, B:25", pen: 110C, rld: 2, rng: 400}
      - {label: HE, round: gun_125mm_he, dam: "C:14, B:35", pen: 1C, rld: 2, rng: 400}

  mortar_60mm:
    name: 60mm Mortar
    about: "Light enough for a squad to carry."
    category: Mortars
    price: 5000
    weight: 20
    west: C
    east: S
    skill: Grenade Launcher
    other_skills: [Heavy Gun, Heavy Artillery]
    ammunition: [mortar_60mm_he, mortar_60mm_wp, mortar_60mm_illum]
    feeds: [{size: 1, kind: individual}]
    note: "Splits into loads of 8, 8 and 4 kg. Ready in 1 minute."
    rows:
      - {label: HE, round: mortar_60mm_he, dam: "C:5, B:25", pen: Nil, ifr: 4 km}
      - {label: WP, round: mortar_60mm_wp, dam: "C:2, B:15", pen: Nil, ifr: 4 km}
      - {label: ILLUM, round: mortar_60mm_illum, dam: "B:505", pen: Nil, ifr: 4 km}

  mortar_81mm:
    name: 81mm Mortar
    about: "The West's medium mortar."
    category: Mortars
    price: 10000
    weight: 40
    west: C
    east: S
    skill: Grenade Launcher
    other_skills: [Heavy Gun, Heavy Artillery]
    ammunition: [mortar_81mm_he, mortar_81mm_wp, mortar_81mm_illum]
    feeds: [{size: 1, kind: individual}]
    note: "Splits into loads of 15, 15 and 10 kg. Ready in 3 minutes. The combat tables have B:30 for 81mm HE."
    rows:
      - {label: HE, round: mortar_81mm_he, dam: "C:8, B:35", pen: "-4C", ifr: 4.5 km, unconfirmed: [dam]}
      - {label: WP, round: mortar_81mm_wp, dam: "C:2, B:25", pen: Nil, ifr: 4.5 km}
      - {label: ILLUM, round: mortar_81mm_illum, dam: "B:1255", pen: Nil, ifr: 4.5 km}

  vasilek:
    name: 82mm Vasilek
    aliases: [Vasilek, 82mm Mortar]
    about: "A towed automatic mortar that can also fire straight at a target."
    category: Mortars
    price: 20000
    weight: 80
    west: R
    east: S
    skill: Heavy Gun
    other_skills: [Autogun, Grenade Launcher, Heavy Artillery]
    ammunition: [mortar_82mm_he, mortar_82mm_hedp, mortar_82mm_wp, mortar_82mm_illum]
    feeds: [{size: 5, kind: clip, magazine: clip_mortar_82mm_x5}]
    note: "Fires as an autocannon. Its carriage weighs 50 kg. Ready in 6 minutes."
    rows:
      - {label: HE, round: mortar_82mm_he, rof: 5, dam: "C:8, B:35", pen: "-4C", rng: 200, ifr: 3 km}
      - {label: HEDP, round: mortar_82mm_hedp, rof: 5, dam: "C:7, B:25", pen: 15C, rng: 200, ifr: 3 km}
      - {label: WP, round: mortar_82mm_wp, rof: 5, dam: "C:2, B:25", pen: Nil, rng: 200, ifr: 3 km}
      - {label: ILLUM, round: mortar_82mm_illum, dam: "B:1255", pen: Nil, ifr: 3 km}

  wojo:
    name: 60/81/82mm Wojo Combo
    aliases: [Wojo, Wojo Combo, Wojo Mortar]
    about: "A workshop-built mortar that takes three calibers."
    category: Mortars
    price: 8000
    weight: 40
    west: C
    east: C
    skill: Grenade Launcher
    other_skills: [Heavy Gun, Heavy Artillery]
    ammunition: [mortar_60mm_he, mortar_60mm_wp, mortar_60mm_illum, mortar_81mm_he, mortar_81mm_wp, mortar_81mm_illum, mortar_82mm_he, mortar_82mm_wp, mortar_82mm_illum]
    feeds: [{size: 1, kind: individual}]
    note: "Ready in 3 minutes. The combat tables have B:30 for 81mm HE."
    rows:
      - {label: 60mm HE, round: mortar_60mm_he, dam: "C:5, B:25", pen: Nil, ifr: 4 km}
      - {label: 60mm WP, round: mortar_60mm_wp, dam: "C:2, B:15", pen: Nil, ifr: 4 km}
      - {label: 60mm ILLUM, round: mortar_60mm_illum, dam: "B:505", pen: Nil, ifr: 4 km}
      - {label: 81mm HE, round: mortar_81mm_he, dam: "C:8, B:35", pen: "-4C", ifr: 4.5 km, unconfirmed: [dam]}
      - {label: 81mm WP, round: mortar_81mm_wp, dam: "C:2, B:25", pen: Nil, ifr: 4.5 km}
      - {label: 81mm ILLUM, round: mortar_81mm_illum, dam: "B:1255", pen: Nil, ifr: 4.5 km}
      - {label: 82mm HE, round: mortar_82mm_he, dam: "C:8, B:35", pen: "-4C", ifr: 3 km}
      - {label: 82mm WP, round: mortar_82mm_wp, dam: "C:2, B:25", pen: Nil, ifr: 3 km}
      - {label: 82mm ILLUM, round: mortar_82mm_illum, dam: "B:1255", pen: Nil, ifr: 3 km}

  m120:
    name: M120 120mm Mortar
    aliases: [M120, M120/120mm, M120 Mortar]
    about: "America's heavy mortar."
    category: Mortars
    price: 12000
    weight: 145
    west: C
    east: S
    skill: Grenade Launcher
    other_skills: [Heavy Gun, Heavy Artillery]
    ammunition: [mortar_120mm_he, mortar_120mm_wp, mortar_120mm_illum, mortar_120mm_icmdp, mortar_120mm_chem]
    feeds: [{size: 1, kind: individual}]
    note: "Splits into loads of 62, 46 and 37 kg. Ready in 6 minutes. The combat tables have Pen -2C for HE."
    rows:
      - {label: HE, round: mortar_120mm_he, dam: "C:16, B:55", pen: 0C, ifr: 7 km, unconfirmed: [pen]}
      - {label: WP, round: mortar_120mm_wp, dam: "C:3, B:45", pen: Nil, ifr: 7 km}
      - {label: ILLUM, round: mortar_120mm_illum, dam: "B:1875", pen: Nil, ifr: 7 km}
      - {label: ICM-DP, round: mortar_120mm_icmdp, dam: "B:45", pen: Grenade, ifr: 7 km}
      - {label: CHEM, round: mortar_120mm_chem, dam: "C:3, B:15", pen: Nil, ifr: 7 km}

  mortar_120mm:
    name: 120mm Mortar
    about: "Europe's heavy mortar, on both sides."
    category: Mortars
    price: 15000
    weight: 280
    west: C
    east: C
    skill: Grenade Launcher
    other_skills: [Heavy Gun, Heavy Artillery]
    ammunition: [mortar_120mm_he, mortar_120mm_wp, mortar_120mm_illum, mortar_120mm_chem]
    feeds: [{size: 1, kind: individual}]
    note: "Splits into loads of 120, 90 and 70 kg. Its carriage is 240 kg more. Ready in 6 minutes."
    rows:
      - {label: HE, round: mortar_120mm_he, dam: "C:16, B:55", pen: 0C, ifr: 6 km}
      - {label: WP, round: mortar_120mm_wp, dam: "C:3, B:45", pen: Nil, ifr: 6 km}
      - {label: ILLUM, round: mortar_120mm_illum, dam: "B:1875", pen: Nil, ifr: 6 km}
      - {label: CHEM, round: mortar_120mm_chem, dam: "C:3, B:15", pen: Nil, ifr: 6 km}

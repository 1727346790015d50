characters:
  # CV 5.
  shooter:
    character:
      characteristics: {STR: 13, DEX: 15}
      skills: ["Weapon Familiarity: all firearms"]

cases:
  - name: A gun adds its own OCV and STUN modifier
    section: Gun Combat
    from: shooter
    character: {gear: [Hi Standard Trophy, Colt Government]}
    expect: {Hi Standard Trophy OCV: 7, Hi Standard Trophy STUN multiple: 1D6-2, Colt Government STUN multiple: 1D6, Colt Government burst OCV: null}

  - name: An unfamiliar weapon is at -3
    section: Combat Modifiers
    character: {characteristics: {DEX: 15}, gear: [Beretta Mod 92, Dagger, "Club, one handed"]}
    expect: {Beretta Mod 92 OCV: 2, Dagger OCV: 2, "Club, one handed OCV": 5}

  - name: Too little STR costs 1 OCV, however much is missing
    section: Gun Combat
    from: shooter
    character: {characteristics: {STR: 9}, gear: [Llama Super Comanche, Beretta Mod 92]}
    expect: {Llama Super Comanche OCV: 3, Beretta Mod 92 OCV: 5}

  - name: A table may ignore guns' STR
    section: Gun Combat
    from: shooter
    house_rules: {gun_strength_minimum: false}
    character: {characteristics: {STR: 9}, gear: [Llama Super Comanche]}
    expect: {Llama Super Comanche OCV: 4}

  - name: A burst adds 2 and autofire 4, at half the range, rounded up
    section: Combat Modifiers
    from: shooter
    character: {gear: [UZI]}
    expect: {UZI OCV: 7, UZI burst OCV: 8, UZI autofire OCV: 10, UZI range: -1/3", UZI autofire range: -1/2", UZI burst range: -1/2"}

  - name: Automatic fire needs 5 more STR
    section: Gun Combat
    from: shooter
    character: {gear: [Colt M-16A1]}
    expect: {Colt M-16A1 OCV: 7, Colt M-16A1 autofire STR: 15, Colt M-16A1 autofire OCV: 8}

  - name: The Grease Gun has no single shot, and the VP70 no autofire
    section: Gun List
    from: shooter
    character: {gear: [M3A1 Grease Gun, Heckler & Koch VP70 Z]}
    expect: {M3A1 Grease Gun OCV: null, M3A1 Grease Gun burst OCV: 7, Heckler & Koch VP70 Z burst OCV: 5, Heckler & Koch VP70 Z autofire OCV: null}

  - name: The gun list's lost cells are marked as guesses
    section: Gun List
    from: shooter
    character: {gear: [Makarov PM, Wildey Gas-Action Auto, Ingram MAC 10, AKM, Weatherby Mk V Silhouette]}
    expect: {AKM notes: STR unconfirmed}
    unconfirmed: [Makarov PM OCV, Wildey Gas-Action Auto OCV, Ingram MAC 10 range, AKM range, AKM burst OCV, Weatherby Mk V Silhouette damage]
    confirmed: [Makarov PM range, Ingram MAC 10 OCV, AKM OCV]

  - name: Armor-piercing shells do less damage, and dum-dums more STUN
    section: Special Shells
    from: shooter
    character: {gear: [{name: Beretta Mod 92, options: [armor-piercing]}, {name: Colt Python, options: [dum-dum]}]}
    expect: {Beretta Mod 92 damage: ½D6+1, Colt Python damage: 1½D6, Colt Python STUN multiple: 1D6}

  - name: Flechettes trade damage and STUN for accuracy
    section: Special Shells
    from: shooter
    character: {gear: [{name: Colt Python, options: [flechette]}]}
    expect: {Colt Python OCV: 6, Colt Python range: -1/4", Colt Python damage: 1D6, Colt Python STUN multiple: 1D6-2}

  - name: Pancakes do normal damage, and most rounds of a tracer load are ordinary
    section: Special Shells
    from: shooter
    character: {gear: [{name: Beretta Mod 92, options: [pancake]}, {name: UZI, options: [tracer]}]}
    expect: {Beretta Mod 92 damage: 4D6 N, Beretta Mod 92 STUN multiple: null, UZI damage: 1D6+1}

  - name: A laser sight always helps, and a scope only when braced or set
    section: Scopes And Sights
    from: shooter
    character: {gear: [{name: Beretta Mod 92, options: [laser sight]}, SVD Sniper Rifle]}
    expect:
      Beretta Mod 92 OCV: 6
      Beretta Mod 92 range: -1/4"
      SVD Sniper Rifle OCV: 6
      SVD Sniper Rifle range: -1/5"
      SVD Sniper Rifle notes: 'high powered scope: +2 OCV and +2" range braced or set'

  - name: A gun takes one load, and no fuze
    section: Special Shells
    character: {gear: [{name: UZI, options: [pancake, tracer, timed fuze]}]}
    findings: [gear.options_clash, gear.unknown_option]

  - name: Close up, a shotgun hits with four pellets at +2 STUN multiple
    section: Shotguns
    from: shooter
    character: {gear: ["Shotgun, modified choke"]}
    expect:
      {"Shotgun, modified choke OCV": 6, "Shotgun, modified choke range": -1/7", "Shotgun, modified choke damage": 4×½D6,
       "Shotgun, modified choke STUN multiple": 1D6+1, "Shotgun, modified choke shots": 8}
    unconfirmed: ["Shotgun, modified choke damage", "Size of Shotgun, modified choke"]
    confirmed: ["Shotgun, modified choke OCV", "Shotgun, modified choke range"]

  - name: A short barrel is less accurate, and the action sets the shots
    section: Shotguns
    from: shooter
    character: {gear: ["Shotgun, 12-inch barrel", {name: "Shotgun, 6-inch barrel", options: [double barrel]}, {name: "Shotgun, full choke", options: [single barrel]}]}
    expect:
      "Shotgun, 12-inch barrel OCV": 5
      "Shotgun, 12-inch barrel shots": 5
      "Shotgun, 12-inch barrel notes": pump; a pellet and 1 STUN multiple fewer each 3"; STR and shots unconfirmed
      "Shotgun, 6-inch barrel OCV": 4
      "Shotgun, 6-inch barrel range": -1/10"
      "Shotgun, 6-inch barrel shots": 2
      "Shotgun, full choke shots": 1
    unconfirmed: ["Shotgun, full choke OCV"]

  - name: With STR 10, a hand-held club does 3D6
    section: Melee Weapons
    character: {gear: ["Club, hand held"]}
    expect: {"Club, hand held damage": 3D6 N}

  - name: Only a full 5 STR over the minimum adds a step
    section: Melee Weapons
    character: {characteristics: {STR: 14}, gear: [Dagger, Rapier, Lead Pipe]}
    expect: {Dagger damage: 1D6+1, Rapier damage: 1D6, Lead Pipe STUN multiple: 1D6}

  - name: STR can at most double a weapon's Damage Rating
    section: Melee Weapons
    character: {characteristics: {STR: 40}, gear: [Throwing Knife, Dagger, "Club, hand held"]}
    expect: {Throwing Knife damage: 1D6+1, Dagger damage: 2D6, "Club, hand held damage": 4D6 N}

  - name: A melee weapon that is too heavy costs END, not OCV
    section: Melee Weapons
    character: {characteristics: {STR: 8}, gear: ["Club, two handed"]}
    expect:
      {"Club, two handed OCV": 2, "Club, two handed DCV": 5, "Club, two handed damage": 4D6 N,
       "Club, two handed notes": "too heavy: +2 END a phase"}

  - name: Missiles and grenades have their own damage and range
    section: Missile Weapons
    character: {gear: [Crossbow, Knife, Concussion Grenade, Fragmentation Grenade]}
    expect:
      {Crossbow damage: 1D6+1, Crossbow STUN multiple: 1D6, Crossbow range: -1/4", Knife damage: ½D6, Knife range: -1/3",
       Concussion Grenade damage: 7D6 N, Concussion Grenade range: -1/2", Fragmentation Grenade damage: ½D6}

cases:
  - name: Gear costs no points, and may be anything
    section: Equipment
    character: {gear: [UZI, Parachute, "Full Vest, DEF 3", A tin of sardines]}
    expect: {Points spent: 0, Size of A tin of sardines: null}

  - name: A near miss for a catalogue name or a hiding place is queried
    section: Equipment
    character: {gear: [Berreta Mod 92, {name: UZI, kept: breifcase}]}
    findings: [gear.unknown, gear.unknown_place]

  - name: The list's minus signs and footnotes are marked as guesses
    section: Equipment List
    character: {gear: [Binoculars, Lockpicks, Parachute, {name: Handcuffs, options: [plastic binders]}]}
    expect:
      {Agency Roll for Binoculars: ask, Agency Roll for Lockpicks: "+0", Agency Roll for Parachute: -4,
       Size of Lockpicks: tiny, Size of Parachute: 8, Size of Handcuffs: tiny}
    unconfirmed: [Agency Roll for Binoculars, Agency Roll for Parachute, Size of Lockpicks, Size of Handcuffs]
    confirmed: [Agency Roll for Lockpicks, Size of Parachute]

  - name: A medical kit with +2 is Size 4, at -2 to the Agency Roll
    section: Equipment
    character: {gear: [{name: Medical Kit, levels: 2}]}
    expect: {Size of Medical Kit: 4, Agency Roll for Medical Kit: -2}
    confirmed: [Agency Roll for Medical Kit]

  - name: Better equipment is ever harder to get, and each Size less is another -1
    section: Equipment
    character:
      gear: [{name: Climbing Gear, levels: 3, smaller: 1}, {name: Electronics Tools, levels: 5}, {name: Mechanical Tools, smaller: 2}]
    expect:
      {Size of Climbing Gear: 9, Agency Roll for Climbing Gear: -5, Agency Roll for Electronics Tools: -16,
       Size of Mechanical Tools: 6, Agency Roll for Mechanical Tools: -2}
    unconfirmed: [Agency Roll for Electronics Tools, Agency Roll for Mechanical Tools]
    confirmed: [Agency Roll for Climbing Gear]

  - name: Equipment stops at +5, and guns don't come better
    section: Equipment
    character: {gear: [{name: Lockpicks, levels: 6}, {name: UZI, levels: 1}]}
    findings: [gear.levels, gear.levels]

  - name: A radio grows with what it does and how far it reaches
    section: Equipment List
    character: {gear: [{name: Portable Radio, options: [transceiver, range x4]}]}
    expect: {Size of Portable Radio: 7, Agency Roll for Portable Radio: -2}

  - name: A suit jacket hides an AMT Backup at -2, but a Super Comanche bulges
    section: Concealment
    character: {gear: [{name: AMT Backup, kept: suit jacket}, {name: Llama Super Comanche, kept: suit jacket}]}
    expect: {Hiding AMT Backup: "hidden, -2 to spot", Hiding Llama Super Comanche: bulges}

  - name: A thing 4 Sizes too big is not hidden at all
    section: Concealment
    character: {gear: [{name: UZI, kept: suit jacket}, {name: Wildey Gas-Action Auto, kept: suit jacket}]}
    expect: {Hiding UZI: in plain sight, Hiding Wildey Gas-Action Auto: bulges}

  - name: Tailoring hides 1 more and an open jacket 2, but boots don't unbutton
    section: Concealment
    character:
      gear:
        - {name: Colt Python, kept: suit jacket, options: [tailored]}
        - {name: Llama Super Comanche, kept: suit jacket, options: [unbuttoned]}
        - {name: Walther PPK S, kept: boots, options: [unbuttoned]}
    expect: {Hiding Colt Python: just hidden, Hiding Llama Super Comanche: just hidden, Hiding Walther PPK S: bulges}

  - name: Only a strip search finds a tiny thing
    section: Concealment
    character: {gear: [{name: Minox Camera, kept: shirt}]}
    expect: {Hiding Minox Camera: hidden}

  - name: Armor protects only where it covers, and a light vest is no burden
    section: Body Armor
    character: {gear: ["Partial Vest, DEF 4"]}
    expect: {"Armor: Chest": 4, "Armor: Vitals": 4, "Armor: Shoulders": null, Punch DCV: 3}

  - name: Size 6 armor costs 1 DCV, and a jacket covers half the arms
    section: Body Armor
    character: {gear: ["Jacket, DEF 3"]}
    expect: {Punch DCV: 2, Dodge DCV: 5, "Armor: Arms": 3 on 8, "Armor: Thighs": 3}

  - name: Size 10 armor costs 2 DCV, but takes no DCV below 0
    section: Body Armor
    character: {gear: ["Body Suit, DEF 4"]}
    expect: {"Size of Body Suit, DEF 4": 10, Punch DCV: 1, Disarm DCV: 0, Hold DCV: 0}

  - name: Layers don't add up, and the best piece protects each spot
    section: Body Armor
    character: {gear: ["Body Suit, DEF 2", "Jacket, DEF 4"]}
    expect: {"Armor: Chest": 4, "Armor: Legs": 2, "Armor: Arms": "2 on 7, 4 on 8", Punch DCV: 2}

  - name: Packed armor does nothing
    section: Body Armor
    character: {gear: [{name: "Body Suit, DEF 5", options: [packed]}]}
    expect: {"Armor: Chest": null, Punch DCV: 3}

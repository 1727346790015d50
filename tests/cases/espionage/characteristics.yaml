cases:
  - name: An agent starts with 10s, and the figured values that follow
    section: A Character And His Characteristics
    expect: {STR: 10, COM: 10, PD: 2, ED: 2, SPD: 2, REC: 4, END: 20, STUN: 20, Characteristics: 0}

  - name: Each characteristic has its own price
    section: A Character And His Characteristics
    character:
      characteristics: {STR: 20, DEX: 20, CON: 20, BODY: 20, INT: 20, EGO: 20, PRE: 20, COM: 20,
                        PD: 8, ED: 8, SPD: 4, REC: 10, END: 50, STUN: 50}
    expect:
      {Cost of STR 20: 10, Cost of DEX 20: 30, Cost of CON 20: 20, Cost of BODY 20: 20,
       Cost of INT 20: 10, Cost of EGO 20: 20, Cost of PRE 20: 10, Cost of COM 20: 5,
       Cost of PD 8: 4, Cost of ED 8: 4, Cost of SPD 4: 10, Cost of REC 10: 4,
       Cost of END 50: 5, Cost of STUN 50: 10}

  - name: Points above a maximum cost double
    section: Characteristic Minima & Maxima
    character: {characteristics: {STR: 23, DEX: 21, COM: 22, ED: 9, END: 52}}
    expect: {Cost of STR 23: 16, Cost of DEX 21: 36, Cost of COM 22: 7, Cost of ED 9: 8, Cost of END 52: 17}

  - name: SPD above 4 costs double
    section: Characteristic Minima & Maxima
    character: {characteristics: {DEX: 14, SPD: 5}}
    expect: {Cost of SPD 5: 36}

  - name: A figured base that is above the maximum is free, and only what is bought doubles
    section: Characteristic Minima & Maxima
    character: {characteristics: {STR: 30, CON: 30, END: 62}}
    expect: {Cost of REC 12: 0, Cost of END 62: 2}

  - name: CON 12 rounds down to ED 2
    section: Round Offs
    character: {characteristics: {CON: 12}}
    expect: {ED: 2}

  - name: CON 13 rounds up to ED 3
    section: Round Offs
    character: {characteristics: {CON: 13}}
    expect: {ED: 3}

  - name: Each term of a figured value is rounded by itself, halves up
    section: Round Offs
    character: {characteristics: {STR: 13, CON: 13}}
    expect: {REC: 6, STUN: 24}

  - name: DEX 14 gives SPD 2 for nothing, and the spare tenths return nothing
    section: Figured Characteristics
    character: {characteristics: {DEX: 14, SPD: 2}}
    expect: {Cost of SPD 2: 0, Phases: "6, 12"}

  - name: With DEX 14, SPD 3 costs 6
    section: Figured Characteristics
    character: {characteristics: {DEX: 14, SPD: 3}}
    expect: {Cost of SPD 3: 6}

  - name: With DEX 14, SPD 4 costs 16
    section: Figured Characteristics
    character: {characteristics: {DEX: 14, SPD: 4}}
    expect: {Cost of SPD 4: 16, Phases: "3, 6, 9, 12"}

  - name: SPD never rounds up
    section: Figured Characteristics
    character: {characteristics: {DEX: 19}}
    expect: {SPD: 2}

  - name: A whole point of SPD sells for 10
    section: Figured Characteristics
    character: {characteristics: {DEX: 14, SPD: 1}}
    expect: {Cost of SPD 1: -10, Phases: 7}

  - name: A half point goes the agent's way
    section: Round Offs
    character: {characteristics: {COM: 11, END: 19}}
    expect: {Cost of COM 11: 0, Cost of END 19: -1}

  - name: A table may keep half points
    section: Round Offs
    house_rules: {half_points: kept}
    character: {characteristics: {COM: 11, END: 23}}
    expect: {Cost of COM 11: ½, Cost of END 23: 1½, Characteristics: 2}

  - name: A table may round half points against the agent
    section: Round Offs
    house_rules: {half_points: against}
    character: {characteristics: {COM: 11, END: 19}}
    expect: {Cost of COM 11: 1, Cost of END 19: 0}

  - name: Any number of primaries may be sold, and one figured value
    section: Characteristic Minima & Maxima
    character: {characteristics: {BODY: 9, INT: 8, COM: 9, ED: 1}}
    expect: {Cost of BODY 9: -2, Cost of INT 8: -2, Cost of COM 9: -1, Cost of ED 1: -1}

  - name: Two figured values may not be sold
    section: Characteristic Minima & Maxima
    character: {characteristics: {ED: 1, END: 16}}
    findings: [characteristic.figured_sold]

  - name: A primary below 5 draws a warning
    section: Characteristic Minima & Maxima
    character: {characteristics: {COM: 4, INT: 5}}
    findings: [characteristic.poor]

  - name: Nothing may be sold below 1
    section: Characteristic Minima & Maxima
    character: {characteristics: {COM: 0, PD: 0}}
    findings: [characteristic.too_low, characteristic.too_low]

  - name: A figured value that starts at 0 need not be bought up
    section: Characteristic Minima & Maxima
    character: {characteristics: {STR: 2}}
    expect: {PD: 0}
    findings: [characteristic.poor]

  - name: At 40 the body gets dear at 15, and the mind at 25
    section: Age
    character:
      characteristics: {STR: 17, BODY: 16, INT: 23, PRE: 26, DEX: 20}
      disadvantages: [{name: Age, options: [40+]}]
    expect: {Age: 3, Cost of STR 17: 9, Cost of BODY 16: 14, Cost of INT 23: 13, Cost of PRE 26: 17, Cost of DEX 20: 30}
    unconfirmed: [Cost of STR 17, Cost of INT 23, Characteristics, Points spent]
    confirmed: [Age, Cost of BODY 16, Cost of PRE 26, Cost of DEX 20]

  - name: At 60 the body gets dear at 10 and the mind at 30, and figured maxima stay
    section: Age
    character:
      characteristics: {CON: 11, EGO: 30, PD: 9, ED: 8}
      disadvantages: [{name: Age, options: [60+]}]
    expect: {Age: 5, Cost of CON 11: 4, Cost of EGO 30: 40, Cost of PD 9: 8, Cost of ED 8: 6}
    unconfirmed: [Cost of PD 9]

  - name: Only one Age counts
    section: Age
    character:
      characteristics: {STR: 15}
      disadvantages: [{name: Age, options: [40+]}, {name: Age, options: [60+]}]
    expect: {Age: [3, 0], Cost of STR 15: 5}
    findings: [disadvantage.duplicate]

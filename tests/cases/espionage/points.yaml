cases:
  - name: The budget is 50, plus disadvantages, plus experience
    section: Creating A Character
    from: ilse-varga
    complete: true
    expect: {Characteristics: 35, Skills: 58, Disadvantages: 32, Budget: 93, Points spent: 93}

  - name: Unspent points are only a warning
    section: Character Checklist
    complete: true
    expect: {Budget: 50, Points spent: 0}
    findings: [points.unspent]

  - name: One point too many is an error
    section: Character Checklist
    character: {characteristics: {DEX: 20, CON: 20, STR: 11}}
    complete: true
    expect: {Points spent: 51}
    findings: [points.over]

  - name: An ordinary person with 8s is priced from 10, on the budget that the GM sets
    section: A Character And His Characteristics
    house_rules: {base_points: 0}
    character:
      characteristics: {STR: 8, DEX: 8, CON: 8, BODY: 8, INT: 8, EGO: 8, PRE: 8, COM: 8}
    expect: {Points spent: -25, Budget: 0}

  - name: A table may put a ceiling on disadvantages
    section: Character Disadvantages
    from: ilse-varga
    house_rules: {disadvantage_ceiling: 31}
    findings: [points.disadvantages]

  - name: Disadvantages may reach the ceiling
    section: Character Disadvantages
    from: ilse-varga
    house_rules: {disadvantage_ceiling: 32}
    expect: {Disadvantages: 32}

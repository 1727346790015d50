# How often each department fields each class. A pair that is not listed has 2.
pairs:
  home_office: {faceman: 5, fixer: 6, pointman: 8, snoop: 4, soldier: 3, wheelman: 8}
  power_brokerage: {faceman: 12, pointman: 8, snoop: 3}
  military_operations: {pointman: 7, soldier: 8, wheelman: 7, fixer: 3}
  computer_espionage: {snoop: 12, fixer: 7, wheelman: 3}
  urban_assault: {soldier: 9, wheelman: 7, fixer: 5, pointman: 3}
  black_ops: {soldier: 9, pointman: 5, faceman: 4, wheelman: 3, snoop: 3}
  wetworks: {soldier: 6, fixer: 7, faceman: 6, wheelman: 3}
  basement: {snoop: 10, fixer: 4, wheelman: 4, pointman: 3}
# Scores to buy, where the house rules give just the points for them.
spreads:
  - [15, 14, 13, 12, 10, 8]
  - [16, 14, 12, 10, 10, 9]
  - [16, 13, 12, 10, 10, 10]
  - [14, 14, 13, 12, 10, 10]
  - [14, 14, 14, 11, 10, 10]
  - [14, 14, 13, 12, 12, 8]
  - [16, 14, 13, 10, 10, 8]
  - [16, 14, 14, 12, 12, 10]
  - [16, 16, 14, 12, 10, 8]
  - [18, 14, 12, 10, 10, 10]

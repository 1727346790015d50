format: 1
system: topsecret
name: Kestrel
method: array two
attributes: {nerve: d6, suave: d4, pulse: d10, intellect: d4, reflex: d12}
weak_tradecraft: combat
skills:
  - {name: Hand-to-Hand, subject: Boxing}
  - Driving
  - Protective Security
  - Firearms
  - Lock Picking
background: Soldier
impairments:
  - Color blind
languages:
  - {name: Spanish, die: d12}
  - {name: English, die: d8}
assets:
  - {name: Car, die: d8, kind: vehicle}
tracks: {action_points: -4, hit_points: -1}

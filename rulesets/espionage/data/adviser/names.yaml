# Code names, and first impressions.

code: [ABACUS, ALMANAC, ANVIL, BALLAST, BANJO, BELLHOP, BOBCAT, BRAMBLE, CALICO, CANDLE, CAROUSEL, CATBIRD, CHALK, CINDER, COBALT, COMPASS, CRICKET, DERBY, DOMINO, DRIFTWOOD, EASEL, EMBER, FATHOM, FERRYMAN, FLINT, FOXGLOVE, GARNET, GAZEBO, GRANITE, HALYARD, HARVEST, HERON, HICKORY, INKWELL, IVORY, JACKDAW, JUNIPER, KESTREL, KEYSTONE, LANTERN, LARKSPUR, LEDGER, MAGPIE, MARBLE, MERIDIAN, MINNOW, NICKEL, NUTMEG, OBOE, ORCHARD, OSPREY, PARASOL, PEWTER, PILGRIM, QUARRY, QUILL, RAMPART, ROSEWOOD, SAFFRON, SEXTANT, SPINDLE, TALLOW, THIMBLE, THISTLE, TINDER, TRELLIS, UMBER, VELLUM, VESPER, WALNUT, WHIPPET, WICKER, YARROW, ZEPHYR]

# For an agent whom no disadvantage marks out.
looks:
  strong: [Broad in the shoulders, Built like a stevedore, Thick-wristed and light-footed, Solid as a safe]
  handsome: [Good-looking and aware of it, Beautifully dressed, Quick with a dazzling smile, Striking in any company]
  ordinary: [Lean and watchful, Small and tidy, Rumpled and soft-spoken, Easy to overlook, Long-limbed and restless, Dry-voiced and deliberate, Round-faced and cheerful, Wiry and quick, Always a little short of sleep, Plainly dressed and polite]

# Our own stock of details, for suggestions and the adviser.
# A nation's languages run from the native one to those likeliest to be learned there.
nations:
  American: [English, Spanish, Mandarin, Arabic, Russian]
  British: [English, French, Russian, Urdu, German]
  French: [French, English, Arabic, Italian, German]
  German: [German, English, Turkish, Russian, Polish]
  Brazilian: [Portuguese, English, Spanish, Japanese, Italian]
  Nigerian: [Yoruba, English, Hausa, French, Arabic]
  Indian: [Hindi, English, Urdu, Bengali, Farsi]
  Japanese: [Japanese, English, Korean, Mandarin, Russian]
  Polish: [Polish, English, Russian, German, Ukrainian]
  Mexican: [Spanish, English, Portuguese, French, Mandarin]
languages: [English, Arabic, Bengali, Cantonese, Dutch, Farsi, French, German, Greek, Hausa, Hebrew, Hindi,
  Indonesian, Italian, Japanese, Korean, Mandarin, Pashto, Polish, Portuguese, Russian, Spanish, Swahili,
  Swedish, Turkish, Ukrainian, Urdu, Vietnamese, Yoruba]
impairments: [Color blind, Deaf in one ear, Bad knee, Short-sighted, Asthma, Insomnia, Stammer, Migraines]
phobias: [Heights, Deep water, Dogs, Tight spaces, Flying, Fire, Needles, Crowds]
code_names: [Almanac, Bellwether, Cinder, Dovetail, Ember, Foxglove, Gannet, Halyard, Isobar, Juniper, Keystone,
  Lantern, Magpie, Nettle, Oriole, Parallax, Quarto, Rook, Sextant, Tallow, Umber, Vesper, Wicket, Zephyr]
cities: [Lisbon, Istanbul, Singapore, Vienna, Nairobi, Montreal, Dubai, Tallinn, Marseille, Panama City]
contacts:
  - a customs officer who is owed a favor, and knows it
  - a retired forger who works only for friends
  - a night porter with a perfect memory for faces
  - a surgeon who keeps no records
  - a reporter who trades rumor for rumor
  - a harbor pilot with debts
  - an old rival, now on the other side, who still answers the phone
habits:
  - Always takes the seat that faces the door.
  - Does crosswords in ink, in a second language.
  - Sends postcards to an address that no longer exists.
  - Is never late, and never says how.
  - Hums when a plan is going wrong.
  - Buys a local newspaper in every city, and reads the small ads first.
  - Keeps a packed bag in three railway stations.
  - Remembers every birthday on the team, including the false ones.
  - Walks the last mile to any meeting.
  - Takes hotel radios apart, and usually puts them back together.
  - Tips too well to be forgotten, and knows that it is a fault.
  - Sleeps soundly on anything that moves, and nowhere else.
  - Has been on the same page of the same novel for two years.
  - Orders whatever the next table is having.
  - Cooks for the whole team on the night before a job.
  - Carries a broken watch and will not say whose it was.

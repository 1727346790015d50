# `weight` is for a draw among those who share a language.
nations:
  American: {language: English, weight: 12, cities: [Albuquerque, Baltimore, Boise, Chicago, Dayton, Duluth, El Paso, Mobile, Oakland, Pittsburgh, Providence, Spokane, Tulsa]}
  Australian: {language: English, cities: [Adelaide, Alice Springs, Brisbane, Perth]}
  Brazilian: {language: Portuguese, cities: [Belém, Curitiba, Recife, São Paulo]}
  British: {language: English, weight: 2, cities: [Bristol, Ipswich, Leeds, London]}
  Canadian: {language: English, weight: 2, cities: [Calgary, Halifax, Toronto, Winnipeg]}
  Chinese: {language: Mandarin, cities: [Chengdu, Harbin, Nanjing, Xi'an]}
  Egyptian: {language: Arabic, cities: [Alexandria, Aswan, Cairo]}
  French: {language: French, cities: [Brest, Lyon, Paris, Toulouse]}
  German: {language: German, cities: [Bremen, Cologne, Dresden, Munich]}
  Indian: {language: Hindi, cities: [Bhopal, Delhi, Jaipur, Lucknow]}
  Italian: {language: Italian, cities: [Bologna, Genoa, Palermo, Turin]}
  Japanese: {language: Japanese, cities: [Kobe, Nagoya, Sapporo, Sendai]}
  Mexican: {language: Spanish, cities: [Guadalajara, Mérida, Monterrey, Puebla]}
  Nigerian: {language: Yoruba, cities: [Abeokuta, Ibadan, Lagos]}
  Polish: {language: Polish, cities: [Gdańsk, Kraków, Poznań, Warsaw]}
  Russian: {language: Russian, cities: [Kazan, Moscow, Novosibirsk, Perm]}
code_names: [Almanac, Bellwether, Cinder, Dowser, Ember, Fathom, Gannet, Halogen, Juniper, Lantern, Meridian, Nettle, Orchard, Parallax, Quarry, Rook, Sextant, Tallow, Vesper, Winter]
# By the highest attribute.
looks:
  strength: [Broad enough to fill a doorway, Thick-wristed and unhurried, Big and careful with small things, Built like a wrestler gone to work]
  dexterity: [Lean and never quite still, Neat and quick in every movement, Light-footed even on gravel, Slight and steady-handed,
    Loose-limbed and easy to underrate]
  constitution: [Weathered and tireless, Never sick and seldom warm, Stocky and sunburnt, Fresh after any sleepless night]
  intelligence: [Rumpled and three sentences ahead, Precise to the point of rudeness, Ink-stained and cheerful,
    Slow to speak and seldom wrong, Forever mislaying a pair of glasses, Tall and stooped from reading, Brisk and fond of an argument]
  perception: [Quiet and always facing the door, Pale-eyed and hard to lie to, Mild and forever listening, Plain-faced and good at waiting]
  willpower: [Soft-spoken and immovable, Calm in a way that unsettles people, Gray early and afraid of little, Courteous and impossible to hurry]
# For somebody with no profession of ours.
pasts: [saw something on a night road and would not sign the statement, lost three days one summer and wants them back, answered a telephone that was not connected]
# Beside those that a pastime gives.
habits: [sleeps with the radio on, writes everything down twice, has not looked at the night sky in years, pays for everything in cash,
  counts the exits of every room, keeps two clocks that disagree, will not be photographed, calls home every Sunday and says nothing]

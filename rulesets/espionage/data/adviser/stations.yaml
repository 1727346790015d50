# Postings in 1983. One line settles an agent's language, city, culture and area, so they agree.
# `setting` keeps a specialty out of places where it makes no sense: no bush pilots in Moscow.

- {city: Berlin, setting: west, language: German, culture: Germanic, area: Central Europe, other_languages: [Russian, Polish, Turkish], rivals: [KGB, Stasi], enemy: Red Army Faction, topic: Border Crossings}
- {city: Vienna, setting: west, language: German, culture: Germanic, area: Central Europe, other_languages: [Hungarian, Czech, Russian], enemy: Danube smuggling ring, topic: Emigre Circles}
- {city: Paris, setting: west, language: French, culture: French, area: France, other_languages: [Arabic, Russian, Italian], enemy: Corsican mob, topic: Emigre Circles}
- {city: Geneva, setting: west, language: French, culture: Swiss, area: Switzerland, other_languages: [German, Italian, Russian], enemy: Lugano money-laundering ring, topic: Private Banking}
- {city: Rome, setting: west, language: Italian, culture: Italian, area: Italy, other_languages: [French, Spanish, Arabic], enemy: Red Brigades, topic: Vatican Politics}
- {city: Madrid, setting: west, language: Spanish, culture: Spanish, area: Spain, other_languages: [Portuguese, French, Arabic], enemy: Galician smuggling ring, topic: Terrorist Groups}
- {city: Lisbon, setting: west, language: Portuguese, culture: Portuguese, area: Portugal, other_languages: [Spanish, French, Russian], enemy: Alfama smuggling ring, topic: Mercenaries}
- {city: Athens, setting: west, language: Greek, culture: Greek, area: The Balkans, other_languages: [Turkish, Italian, Russian], enemy: Piraeus gunrunning ring, topic: Merchant Shipping}
- {city: Tokyo, setting: west, language: Japanese, culture: Japanese, area: Japan, other_languages: [Korean, Russian, Mandarin], enemy: Japanese Red Army, topic: Technology Smuggling}
- {city: Seoul, setting: west, language: Korean, culture: Korean, area: Korea, other_languages: [Japanese, Mandarin, Russian], rivals: [KGB, North Korean intelligence], enemy: Inchon black-market ring, topic: North Korean Army}
- {city: Moscow, setting: bloc, language: Russian, culture: Russian, area: Soviet Union, other_languages: [German, Polish, French], enemy: Moscow underworld, topic: Kremlin Politics}
- {city: Leningrad, setting: bloc, language: Russian, culture: Russian, area: Soviet Union, other_languages: [German, Polish, French], rivals: [KGB, GRU], enemy: Nevsky icon-smuggling ring, topic: Soviet Navy}
- {city: Warsaw, setting: bloc, language: Polish, culture: Polish, area: Poland, other_languages: [Russian, German, Czech], enemy: Warsaw black-market ring, topic: Solidarity Underground}
- {city: Prague, setting: bloc, language: Czech, culture: Czech, area: Czechoslovakia, other_languages: [German, Russian, Polish], rivals: [KGB, StB], enemy: Bohemian explosives ring, topic: Dissident Circles}
- {city: Budapest, setting: bloc, language: Hungarian, culture: Hungarian, area: Eastern Europe, other_languages: [German, Russian, Czech], enemy: Budapest passport-forging ring, topic: Warsaw Pact Forces}
- {city: Istanbul, setting: frontier, language: Turkish, culture: Turkish, area: Turkey, other_languages: [Greek, Russian, Farsi], enemy: Bosporus heroin ring, topic: Smuggling Routes}
- {city: Cairo, setting: frontier, language: Arabic, culture: Arab, area: Middle East, other_languages: [French, Hebrew, Greek], rivals: [KGB, Libyan intelligence], enemy: Luxor antiquities ring, topic: Arms Trade}
- {city: Beirut, setting: frontier, language: Arabic, culture: Arab, area: Middle East, other_languages: [French, Farsi, Hebrew], rivals: [KGB, Syrian intelligence], enemy: Bekaa gunrunning ring, topic: Lebanese Militias}
- {city: Kinshasa, setting: frontier, language: French, culture: Central African, area: Central Africa, other_languages: [Portuguese, Spanish, Russian], enemy: Kasai diamond ring, topic: Mercenaries}
- {city: Hong Kong, setting: frontier, language: Cantonese, culture: Chinese, area: South China, other_languages: [Mandarin, Vietnamese, Portuguese], rivals: [KGB, Chinese intelligence], enemy: Kowloon waterfront triad, topic: Smuggling Routes}
- {city: Mexico City, setting: frontier, language: Spanish, culture: Latin American, area: Mexico, other_languages: [Russian, Portuguese, French], rivals: [KGB, Cuban DGI], enemy: Guadalajara cartel, topic: Drug Trade}
- {city: Panama City, setting: frontier, language: Spanish, culture: Latin American, area: Central America, other_languages: [Portuguese, French, Russian], rivals: [KGB, Cuban DGI], enemy: Medellin cartel, topic: Guerrilla Movements}
- {city: Rio de Janeiro, setting: frontier, language: Portuguese, culture: Brazilian, area: Brazil, other_languages: [Spanish, German, Italian], enemy: Bahia emerald ring, topic: Arms Trade}

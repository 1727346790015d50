# By nationality. `home` has the languages that people grow up with, the likeliest first, and
# `studied` those that they tend to learn.
American:
  weight: 5
  home: [English]
  studied: [Spanish, Russian, Mandarin, Arabic]
  cities: [Chicago, Baltimore, New Orleans, Seattle, El Paso]
Argentine:
  home: [Spanish]
  studied: [Italian, Portuguese]
  cities: [Buenos Aires, Rosario, Mendoza]
Australian:
  home: [English]
  studied: [Indonesian, Japanese, Mandarin]
  cities: [Perth, Melbourne, Darwin]
Brazilian:
  home: [Portuguese]
  studied: [Spanish, Italian]
  cities: [São Paulo, Recife, Manaus]
British:
  weight: 4
  home: [English]
  studied: [French, German, Russian, Arabic]
  cities: [London, Glasgow, Cardiff, Leeds]
Canadian:
  home: [English, French]
  studied: [Spanish, Russian, Cantonese]
  cities: [Montreal, Halifax, Vancouver]
Chinese:
  weight: 3
  home: [Mandarin]
  studied: [Cantonese, Japanese, Russian]
  cities: [Shanghai, Harbin, Chengdu]
Egyptian:
  home: [Arabic]
  studied: [French, Hebrew, Turkish]
  cities: [Cairo, Alexandria, Port Said]
French:
  weight: 3
  home: [French]
  studied: [German, Arabic, Italian]
  cities: [Paris, Marseille, Lyon]
German:
  weight: 3
  home: [German]
  studied: [Russian, French, Turkish]
  cities: [Berlin, Hamburg, Leipzig]
Indian:
  weight: 3
  home: [Hindi, English]
  studied: [Urdu, Bengali, Russian]
  cities: [Delhi, Mumbai, Lucknow]
Irish:
  weight: 1
  home: [English]
  studied: [Irish, French, Spanish]
  cities: [Dublin, Cork, Galway]
Israeli:
  weight: 1
  home: [Hebrew]
  studied: [Arabic, Russian, Farsi]
  cities: [Haifa, Tel Aviv, Beersheba]
Italian:
  home: [Italian]
  studied: [French, Spanish, Serbo-Croatian]
  cities: [Naples, Trieste, Milan]
Japanese:
  home: [Japanese]
  studied: [Mandarin, Korean, Russian]
  cities: [Osaka, Yokohama, Sapporo]
Kenyan:
  weight: 1
  home: [Swahili, English]
  studied: [Arabic, French]
  cities: [Nairobi, Mombasa, Kisumu]
Korean:
  weight: 1
  home: [Korean]
  studied: [Japanese, Mandarin]
  cities: [Seoul, Busan, Incheon]
Mexican:
  home: [Spanish]
  studied: [Portuguese, French]
  cities: [Monterrey, Veracruz, Mexico City]
Nigerian:
  home: [Yoruba, English]
  studied: [Hausa, French, Arabic]
  cities: [Lagos, Ibadan, Abeokuta]
Polish:
  home: [Polish]
  studied: [Russian, German, Czech]
  cities: [Gdańsk, Kraków, Warsaw]
Russian:
  weight: 3
  home: [Russian]
  studied: [German, Ukrainian, Pashto, Mandarin]
  cities: [Moscow, Murmansk, Vladivostok]
South African:
  weight: 1
  home: [English]
  studied: [Afrikaans, Zulu, Portuguese]
  cities: [Durban, Cape Town, Johannesburg]
Swedish:
  weight: 1
  home: [Swedish]
  studied: [German, Russian, Finnish]
  cities: [Stockholm, Malmö, Gothenburg]
Turkish:
  home: [Turkish]
  studied: [German, Greek, Farsi, Arabic]
  cities: [Istanbul, Izmir, Trabzon]

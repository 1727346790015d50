# Nationalities, with the army that each serves in and the languages that it is born to.

american: {name: American, aliases: [US, USA, United States], army: us, native: [English], second: {Spanish: 2, German: 1, Italian: 1, Polish: 1, Yiddish: 1}}
english: {name: English, aliases: [British, UK, England, United Kingdom], army: uk, native: [English]}
welsh: {name: Welsh, aliases: [Wales], army: uk, native: [English], second: {Welsh: 2}}
scottish: {name: Scottish, aliases: [Scots, Scotland], army: uk, native: [English], second: {Scots Gaelic: 3}}
irish: {name: Irish, aliases: [Ireland], army: uk, native: [English], second: {Gaelic: 2}}
anglo_canadian: {name: Anglo-Canadian, aliases: [Canadian, Canada], army: canada, native: [English], second: {French: 3}}
french_canadian: {name: French-Canadian, army: canada, native: [French], second: {English: 3}}
hungarian: {name: Hungarian, aliases: [Hungary], army: hungary, native: [Hungarian], second: {German: 1, Romany: 1}}

# These rows of the chart run together in our copy.
german: {name: German, aliases: [West German, East German, Germany], army: germany, native: [German], unconfirmed: [second]}
danish: {name: Danish, aliases: [Denmark], army: denmark, native: [Danish], unconfirmed: [second]}
polish: {name: Polish, aliases: [Poland], army: poland, native: [Polish], unconfirmed: [second]}
czech: {name: Czech, aliases: [Czechoslovakia, Czechoslovakian], army: czechoslovakia, native: [Czech], second: {Slovak: 2, Hungarian: 1, Romany: 1}, unconfirmed: [second]}
slovak: {name: Slovak, army: czechoslovakia, native: [Czech], second: {Slovak: 8, Hungarian: 1, Romany: 1}, unconfirmed: [second]}

# These have an army in the book, but no row in the chart.
albanian: {name: Albanian, aliases: [Albania], army: albania, native: [Albanian], unconfirmed: [native, second]}
belgian: {name: Belgian, aliases: [Belgium], army: belgium, native: [French, Flemish], unconfirmed: [native, second]}
bulgarian: {name: Bulgarian, aliases: [Bulgaria], army: bulgaria, native: [Bulgarian], unconfirmed: [native, second]}
dutch: {name: Dutch, aliases: [Netherlands], army: netherlands, native: [Dutch], unconfirmed: [native, second]}
finnish: {name: Finnish, aliases: [Finland], army: finland, native: [Finnish], unconfirmed: [native, second]}
french: {name: French, aliases: [France], army: france, native: [French], unconfirmed: [native, second]}
greek: {name: Greek, aliases: [Greece], army: greece, native: [Greek], unconfirmed: [native, second]}
italian: {name: Italian, aliases: [Italy], army: italy, native: [Italian], unconfirmed: [native, second]}
lithuanian: {name: Lithuanian, aliases: [Lithuania], army: lithuania, native: [Lithuanian], unconfirmed: [native, second]}
norwegian: {name: Norwegian, aliases: [Norway], army: norway, native: [Norwegian], unconfirmed: [native, second]}
romanian: {name: Romanian, aliases: [Romania], army: romania, native: [Romanian], unconfirmed: [native, second]}
turkish: {name: Turkish, aliases: [Turkey], army: turkey, native: [Turkish], unconfirmed: [native, second]}
yugoslav: {name: Yugoslav, aliases: [Yugoslavian, Ex-Yugoslavian, Yugoslavia], army: yugoslavia, native: [Serbo-Croat, Slovenian, Macedonian], unconfirmed: [native, second]}

# Soviet Nationalities. The book gives Ukrainians and Byelorussians no language but Russian.
russian: {name: Russian, aliases: [Soviet, Russia, Soviet Union, USSR], army: soviet_union, native: [Russian]}
ukrainian: {name: Ukrainian, aliases: [Ukraine], army: soviet_union, native: [Russian]}
byelorussian: {name: Byelorussian, aliases: [Belarusian], army: soviet_union, native: [Russian]}
armenian: {name: Armenian, army: soviet_union, native: [Armenian], rolls_russian: true}
azerbaijani: {name: Azerbaijani, army: soviet_union, native: [Azerbaijani], rolls_russian: true}
chuvash: {name: Chuvash, army: soviet_union, native: [Chuvash], rolls_russian: true}
estonian: {name: Estonian, army: soviet_union, native: [Estonian], rolls_russian: true}
georgian: {name: Georgian, army: soviet_union, native: [Georgian], rolls_russian: true}
kazakh: {name: Kazakh, army: soviet_union, native: [Kazakh], rolls_russian: true}
kirgiz: {name: Kirgiz, aliases: [Kyrgyz], army: soviet_union, native: [Kirgiz], rolls_russian: true}
latvian: {name: Latvian, army: soviet_union, native: [Latvian], rolls_russian: true}
mordvinian: {name: Mordvinian, army: soviet_union, native: [Mordvinian], rolls_russian: true}
tajik: {name: Tajik, army: soviet_union, native: [Tajik], rolls_russian: true}
tartar: {name: Tartar, aliases: [Tatar], army: soviet_union, native: [Tartar], rolls_russian: true}
turkoman: {name: Turkoman, aliases: [Turkmen], army: soviet_union, native: [Turkoman], rolls_russian: true}
uzbek: {name: Uzbek, army: soviet_union, native: [Uzbek], rolls_russian: true}
soviet_lithuanian: {name: Soviet Lithuanian, army: soviet_union, native: [Lithuanian], rolls_russian: true}
soviet_romanian: {name: Soviet Romanian, aliases: [Moldavian, Moldovan], army: soviet_union, native: [Romanian], rolls_russian: true}

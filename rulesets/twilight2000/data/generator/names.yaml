# Everyday names, to be put together at random, with famous surnames left out. A list is found by
# nationality and language, then by nationality, then by language. Lists with no homes are only
# for Americans who speak that language at home.

american:
  male: [Aaron, Alvin, Brett, Calvin, Chad, Clay, Cody, Curtis, Darnell, Darren, Dwayne, Earl, Eddie, Frank, Glenn, Greg, Jamal, Jared, Jesse, Keith, Kurt, Lamar, Leon, Lonnie, Marcus, Mitch, Nate, Neil, Otis, Randy, Ray, Reggie, Rodney, Russ, Shane, Terrence, Todd, Travis, Troy, Vern, Wade, Wes]
  female: [Alicia, Amber, Becky, Bonnie, Carla, Charlene, Dana, Dawn, Denise, Gina, Heather, Holly, Jill, Jolene, Keisha, Kendra, Lori, Marcy, Monique, Nadine, Paula, Renee, Rhonda, Robin, Shauna, Stacy, Tanya, Tina, Tracy, Yvonne]
  family: [Ackerly, Applewhite, Bascom, Beaudry, Birdsall, Blalock, Boatwright, Brumley, Caudill, Chisum, Colquitt, Crandall, Dabney, Deshotel, Dunaway, Eastep, Fairbrother, Fenske, Fontenot, Gaither, Goodloe, Hadlock, Halvorsen, Hargis, Hatchett, Honeycutt, Ishimoto, Jessup, Kimbrough, Lachance, Ledbetter, Loomis, Mabry, McElrath, Mayhew, Nakasone, Odell, Overby, Pettiford, Prewitt, Quarles, Rainwater, Renfro, Rudisill, Saldivar, Satterfield, Shumway, Spurlock, Stallings, Tackett, Thigpen, Tolliver, Truax, Umstead, Vandiver, Villareal, Whitlow, Wimberly, Yeargin, Yoo]
  homes: [Akron, Bakersfield, Baltimore, the Bronx, Buffalo, Chicago, Detroit, Duluth, eastern Kentucky, El Paso, Fresno, the Louisiana bayous, Maine, Memphis, Milwaukee, Mobile, Montana, Nebraska, Oakland, the Ozarks, Philadelphia, Spokane, Tucson, Tulsa, west Texas]
spanish:
  family: [Alcaraz, Archuleta, Barragan, Carbajal, Cisneros, Escalante, Galindo, Lucero, Madrigal, Olivares, Quintanilla, Renteria, Tafoya, Urbina, Zamudio]
yiddish:
  family: [Blaustein, Feldbaum, Garfinkel, Lefkowitz, Mandelkern, Perelstein, Rabinow, Tannenbaum]

english:
  male: [Alan, Barry, Clive, Colin, Darren, Graham, Ian, Keith, Neville, Nigel, Stuart, Trevor]
  female: [Alison, Beverley, Claire, Gillian, Hazel, Joanne, Lesley, Nicola, Tracey]
  family: [Ackroyd, Blenkin, Cattermole, Dimmock, Entwhistle, Garbutt, Hebden, Kettlewell, Loveridge, Pargeter, Scrivens, Thackray, Tuckwell, Wadlow]
  homes: [Bristol, Hull, Leeds, Norfolk, south London, Tyneside]
welsh:
  male: [Aled, Dafydd, Emrys, Geraint, Huw, Iwan, Rhodri]
  female: [Bethan, Carys, Eleri, Nia, Sioned]
  family: [Beddoe, Bevins, Gwilliam, Maddocks, Pennant, Probert, Prosser, Treharne]
  homes: [Bangor, the Rhondda, Swansea]
scottish:
  male: [Alasdair, Callum, Dougal, Euan, Fraser, Hamish, Murdo]
  female: [Ailsa, Catriona, Isla, Kirsty, Morag]
  family: [Baikie, Dalgarno, Geddes, Kinnear, Laidlaw, MacAskill, Rennick, Strachan]
  homes: [Aberdeen, Dundee, Glasgow, Skye]
irish:
  male: [Cathal, Ciaran, Declan, Donal, Eamon, Fergal, Niall]
  female: [Aoife, Deirdre, Maeve, Niamh, Orla]
  family: [Brannigan, Cushnahan, Devenney, Hanratty, McAlinden, Mulgrew, Tohill, Toner]
  homes: [Armagh, Belfast, Fermanagh]
anglo_canadian:
  male: [Blair, Brent, Darcy, Doug, Gord, Lorne, Murray, Wayne]
  female: [Brenda, Colleen, Janice, Leanne, Shelley]
  family: [Ainslie, Bowerman, Corkum, Friesen, Hiscock, Loewen, MacIsaac, Pardy, Sawchyn, Tufford]
  homes: [Halifax, Moose Jaw, Newfoundland, Sudbury, Winnipeg]
french_canadian:
  male: [Benoît, Gaétan, Gilles, Luc, Réjean, Sylvain, Yvon]
  female: [Chantal, Guylaine, Josée, Manon, Sylvie]
  family: [Beauchemin, Brisebois, Desrosiers, Gauvreau, Laflèche, Ouimet, Thibodeau, Vaillancourt]
  homes: [Chicoutimi, the Gaspé, Montreal]

german:
  male: [Bernd, Detlef, Dirk, Holger, Jens, Jörg, Ralf, Torsten, Uwe, Volker]
  female: [Anke, Birgit, Heike, Kerstin, Petra, Silke, Ute]
  family: [Achterberg, Brinkhoff, Dornbusch, Eckhardt, Feldkamp, Grabow, Hollerbach, Kessling, Lindhorst, Oberle, Rehbein, Steinhauer, Wendland]
  homes: [Bremen, Dortmund, Kassel, Leipzig, the Black Forest]
polish:
  male: [Andrzej, Bogdan, Dariusz, Grzegorz, Jacek, Leszek, Marek, Piotr, Tomasz, Wojciech]
  female: [Agnieszka, Beata, Dorota, Ewa, Halina, Jolanta, Renata]
  family: [Bielawski/Bielawska, Cichocki/Cichocka, Drozd, Gajda, Jagielski/Jagielska, Kurek, Lisowski/Lisowska, Madej, Pasternacki/Pasternacka, Rogala, Sobczak, Wilczek, Zaremba]
  homes: [Kalisz, Kraków, Lublin, Łódź, Silesia, the Masurian lakes]
czech:
  male: [Bohumil, Jiří, Karel, Luboš, Milan, Radek, Zdeněk]
  female: [Alena, Hana, Jitka, Lenka, Šárka]
  family: [Doležal/Doležalová, Hrubý/Hrubá, Kadlec/Kadlecová, Kolář/Kolářová, Mašek/Mašková, Sýkora/Sýkorová, Vacek/Vacková]
  homes: [Brno, Ostrava, Plzeň]
slovak:
  male: [Dušan, Jozef, Juraj, Marián, Ondrej]
  female: [Darina, Katarína, Viera, Zuzana]
  family: [Baláž/Balážová, Hudák/Hudáková, Krajčí/Krajčiová, Mráz/Mrázová, Sloboda/Slobodová]
  homes: [Košice, the Tatras, Žilina]
hungarian:
  male: [Attila, Csaba, Ferenc, Imre, Tibor, Zoltán]
  female: [Erika, Ildikó, Judit, Katalin, Réka]
  family: [Bognár, Csontos, Fazekas, Halmi, Kerekes, Pásztor, Somogyi, Vincze]
  homes: [Debrecen, Miskolc, Szeged]
danish:
  male: [Bjarne, Flemming, Henrik, Mads, Torben]
  female: [Birthe, Dorte, Lone, Mette]
  family: [Bundgaard, Damgaard, Holmgaard, Kjeldsen, Overgaard, Thygesen]
  homes: [Aalborg, Bornholm, Odense]
albanian:
  male: [Agron, Besnik, Dritan, Ilir, Luan]
  female: [Drita, Lindita, Mimoza, Teuta]
  family: [Bardhi, Dervishi, Gjoni, Kodra, Marku, Prifti]
  homes: [Durrës, Korçë, Shkodër]
belgian_french:
  male: [Alain, Didier, Fabrice, Michel, Thierry]
  female: [Carine, Fabienne, Martine, Véronique]
  family: [Collignon, Delvaux, Gilsoul, Hanquet, Lejeune, Warnier]
  homes: [the Ardennes, Charleroi, Liège]
flemish:
  male: [Dirk, Geert, Koen, Stijn, Wim]
  female: [Els, Griet, Hilde, Katrien]
  family: [Baetens, Cools, De Smedt, Goossens, Vercammen, Wuyts]
  homes: [Antwerp, Ghent, Ostend]
bulgarian:
  male: [Boyan, Krasimir, Ognyan, Plamen, Stoyan]
  female: [Desislava, Milena, Rumyana, Tsvetana]
  family: [Chakarov/Chakarova, Ganchev/Gancheva, Kolarov/Kolarova, Nedelchev/Nedelcheva, Zlatev/Zlateva]
  homes: [Plovdiv, Ruse, Varna]
dutch:
  male: [Bram, Gerrit, Joost, Maarten, Sjoerd]
  female: [Anneke, Femke, Marijke, Saskia]
  family: [Dijkhuis, Hoekstra, Kuipers, Terlouw, van Wijk, Zwart]
  homes: [Friesland, Rotterdam, Utrecht]
finnish:
  male: [Antero, Jukka, Pekka, Tapio, Veikko]
  female: [Marjatta, Outi, Päivi, Tuula]
  family: [Hiltunen, Kärkkäinen, Lehtola, Peltomaa, Rautio, Suominen]
  homes: [Kuopio, Lapland, Tampere]
french:
  male: [Bruno, Didier, Franck, Hervé, Loïc, Pascal, Thierry]
  female: [Corinne, Florence, Nathalie, Sandrine, Valérie]
  family: [Barraud, Chauvet, Delorme, Fauchet, Guillemot, Le Goff, Marchal, Peyrat]
  homes: [the Auvergne, Brittany, Lille, Marseille]
greek:
  male: [Kostas, Manolis, Spyros, Stavros, Thanos]
  female: [Despina, Eleni, Fotini, Vasiliki]
  family: [Anagnostou, Douvris/Douvri, Kalogeras/Kalogera, Lambrakos/Lambrakou, Zervas/Zerva]
  homes: [Crete, Larissa, Piraeus]
italian:
  male: [Dario, Enzo, Fabrizio, Massimo, Sandro, Tullio]
  female: [Cinzia, Daniela, Ornella, Patrizia]
  family: [Bellandi, Cattaneo, Dalmasso, Ferrante, Iannone, Lombardo, Pagliaro, Scarpato, Zanon]
  homes: [Bari, Friuli, Naples, Turin]
lithuanian:
  male: [Algis, Darius, Gintaras, Rimas, Saulius]
  female: [Daiva, Jurga, Rasa, Vilma]
  family: [Balčiūnas/Balčiūnaitė, Giedraitis/Giedraitytė, Mockus/Mockutė, Petrulis/Petrulytė, Vaitkus/Vaitkutė]
  homes: [Kaunas, Klaipėda, Šiauliai]
norwegian:
  male: [Arvid, Geir, Oddvar, Terje, Trond]
  female: [Gunn, Randi, Solveig, Torunn]
  family: [Aasland, Brekke, Fjeldstad, Haugland, Myhre, Tveit]
  homes: [Bergen, Finnmark, Trondheim]
romanian:
  male: [Costel, Dorin, Ionel, Mircea, Viorel]
  female: [Doina, Ileana, Mariana, Rodica]
  family: [Ardelean, Cojocaru, Dobre, Lupu, Neagu, Ursache]
  homes: [Brașov, Cluj, the Danube delta]
soviet_romanian:
  male: [Anatol, Grigore, Ion, Tudor, Vasile]
  female: [Lidia, Nadejda, Svetlana, Viorica]
  family: [Botnari, Ciobanu, Croitoru, Rotari, Sirbu]
  homes: [Bălți, Kishinev, Orhei]
turkish:
  male: [Cengiz, Erdal, Hakan, Murat, Tuncay]
  female: [Aysel, Filiz, Nermin, Sevgi]
  family: [Akbulut, Bozkurt, Çakmak, Karataş, Özkaya, Yalçın]
  homes: [Erzurum, Izmir, Trabzon]
serbocroat:
  male: [Damir, Dragan, Goran, Nenad, Zoran]
  female: [Gordana, Jasna, Snežana, Vesna]
  family: [Bogetić, Grgić, Lazarić, Obrenić, Pavlić, Vukelić]
  homes: [Niš, Osijek, Sarajevo, Split]
slovenian:
  male: [Bojan, Janez, Matjaž, Rok]
  female: [Alenka, Mojca, Nataša]
  family: [Golob, Hribar, Kavčič, Oblak, Zupan]
  homes: [Kranj, Maribor]
macedonian:
  male: [Blagoj, Kiril, Ljupčo, Trajče]
  female: [Biljana, Elica, Violeta]
  family: [Cvetkovski/Cvetkovska, Naumovski/Naumovska, Ristevski/Ristevska, Velkov/Velkova]
  homes: [Bitola, Skopje]

russian:
  male: [Anatoly, Arkady, Fyodor, Gennady, Igor, Oleg, Pavel, Vadim, Valery]
  female: [Galina, Irina, Larisa, Lyudmila, Nadezhda, Tamara]
  family: [Belousov/Belousova, Dorokhin/Dorokhina, Gladkov/Gladkova, Kalugin/Kalugina, Lapshin/Lapshina, Nechaev/Nechaeva, Ryabinin/Ryabinina, Shubin/Shubina, Zimin/Zimina]
  homes: [Irkutsk, Leningrad, Murmansk, Tula, the Urals]
ukrainian:
  male: [Bohdan, Mykola, Ostap, Taras, Vasyl]
  female: [Halyna, Oksana, Olena, Yaryna]
  family: [Bondarchuk, Hnatiuk, Kolomiets, Lysak, Panasenko, Tkachuk]
  homes: [Kharkov, Odessa, Poltava]
byelorussian:
  male: [Ales, Mikhas, Ryhor, Yauhen]
  female: [Alesya, Maryna, Volha]
  family: [Hrynkevich, Karpuk, Lahun, Sauchuk, Zhuk]
  homes: [Gomel, Grodno, Vitebsk]
armenian:
  male: [Aram, Gagik, Hrant, Vartan]
  female: [Anahit, Gayane, Nune]
  family: [Avetisyan, Ghazaryan, Melkonyan, Tonoyan]
  homes: [Leninakan, Yerevan]
azerbaijani:
  male: [Elchin, Fuad, Rashid, Vagif]
  female: [Gulnara, Sevda, Tarana]
  family: [Babayev/Babayeva, Jafarov/Jafarova, Safarov/Safarova, Veliyev/Veliyeva]
  homes: [Baku, Sumgait]
chuvash:
  male: [Anatoly, Gennady, Valery, Yuri]
  female: [Alevtina, Roza, Zoya]
  family: [Almanov/Almanova, Elmekov/Elmekova, Yandushkin/Yandushkina, Yumanov/Yumanova]
  homes: [Cheboksary, Kanash]
estonian:
  male: [Aivar, Priit, Tõnu, Urmas]
  female: [Kadri, Piret, Tiina]
  family: [Kuusik, Lepik, Rebane, Sarapuu]
  homes: [Saaremaa, Tartu]
georgian:
  male: [Gia, Levan, Temur, Zurab]
  female: [Ketevan, Manana, Nino]
  family: [Beridze, Gelashvili, Lomidze, Tsiklauri]
  homes: [Kutaisi, Tbilisi]
kazakh:
  male: [Bolat, Kairat, Marat, Yerlan]
  female: [Aigul, Saule, Zhanar]
  family: [Abenov/Abenova, Dosanov/Dosanova, Kenzhebek, Ospanov/Ospanova]
  homes: [Alma-Ata, Karaganda]
kirgiz:
  male: [Bakyt, Melis, Nurlan, Talant]
  female: [Ainura, Cholpon, Nazgul]
  family: [Asanov/Asanova, Mambetov/Mambetova, Toktorov/Toktorova, Usenov/Usenova]
  homes: [Naryn, Osh]
latvian:
  male: [Aivars, Guntis, Juris, Valdis]
  female: [Baiba, Ilze, Inese]
  family: [Eglītis/Eglīte, Krūmiņš/Krūmiņa, Liepa, Vanags/Vanaga]
  homes: [Liepāja, Riga]
mordvinian:
  male: [Ivan, Nikolai, Pyotr, Viktor]
  female: [Nina, Raisa, Valentina]
  family: [Kirdyashev/Kirdyasheva, Kudashkin/Kudashkina, Nuyanzin/Nuyanzina, Vechkanov/Vechkanova]
  homes: [Ruzayevka, Saransk]
tajik:
  male: [Daler, Firuz, Jamshed, Parviz]
  female: [Dilbar, Munira, Zarina]
  family: [Davlatov/Davlatova, Nazriev/Nazrieva, Odinaev/Odinaeva, Sharifov/Sharifova]
  homes: [Dushanbe, the Pamirs]
tartar:
  male: [Ildar, Rinat, Rustem, Shamil]
  female: [Alfiya, Guzel, Liliya]
  family: [Galiev/Galieva, Khairullin/Khairullina, Sabirov/Sabirova, Valeev/Valeeva]
  homes: [Almetyevsk, Kazan]
turkoman:
  male: [Batyr, Dovlet, Merdan, Serdar]
  female: [Ayna, Jeren, Maral]
  family: [Annaev/Annaeva, Charyev/Charyeva, Durdyev/Durdyeva, Orazov/Orazova]
  homes: [Ashkhabad, Mary]
uzbek:
  male: [Alisher, Bakhtiyor, Rustam, Ulugbek]
  female: [Dilnoza, Feruza, Nodira]
  family: [Ergashev/Ergasheva, Juraev/Juraeva, Tursunov/Tursunova, Yuldashev/Yuldasheva]
  homes: [Fergana, Samarkand]

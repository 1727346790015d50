# Where each people's names come from: one of Faker's locales, but for any list that is given here.
# Ours stand in where Faker has none in Latin letters, or has names of the wrong century or of the famous.
# The first people to list a language is the one that it suggests, when the nationality is unknown.

# Names in Faker's lists that belong to somebody notorious, or that would get a laugh, or that are misspelt.
avoided: [Adolf, Adolfo, Adolphe, Benito, Elvis, Fanny, Fidel, Lolita, Osama,
  Abiola, Awolowo, Bond, Breivik, Buhari, Bush, Castro, Cox, De Cock, Dick, Escobar, Eichmann, Franco, Guevara, Hitler,
  Hussein, Jackson, Jordan, Kennedy, Kenyatta, Manson, Nixon, Obasanjo, Ojukwu, Pinochet, Simpson, Tinubu, Tiso,
  Aldonza, Alta  Gracia, Babtunde, Esparta, Espartaco, Gorbachev, Gorbacheva, Jos, Kalashnikov, Kalashnikova, Mao,
  Mituru, Nath, Olivie, Weena, Ziggy]

peoples:
  American:
    also: [US]
    languages: [English]
    faker: en_US
    immigrants: true
  English:
    also: [British]
    faker: en_GB
  Welsh:
    languages: [Welsh]
    female: [Angharad, Bethan, Carys, Catrin, Delyth, Eleri, Ffion, Lowri, Mair, Nia, Rhian, Sioned]
    male: [Aled, Alun, Dafydd, Dewi, Emrys, Gareth, Geraint, Huw, Iwan, Owain, Rhodri]
    family: [Beddoe, Bevins, Bowen, Gethin, Gwilliam, Howells, Maddocks, Meredith, Parry, Pennant, Pritchard, Probert,
      Prosser, Pugh, Rees, Treharne, Vaughan]
  Scottish:
    languages: [Scots Gaelic]
    female: [Ailsa, Catriona, Eilidh, Elspeth, Fiona, Iona, Isla, Kirsty, Mhairi, Moira, Morag, Shona]
    male: [Alasdair, Angus, Callum, Dougal, Douglas, Euan, Fraser, Gregor, Hamish, Iain, Murdo, Ruaridh]
    family: [Baikie, Buchan, Cargill, Dalgarno, Drummond, Galbraith, Geddes, Gilchrist, Kinnear, Laidlaw, Lennox,
      MacAskill, McBride, Menzies, Munro, Rennick, Rennie, Strachan]
  Irish:
    languages: [Irish, Gaelic]
    female: [Aoife, Bronagh, Ciara, Deirdre, Gráinne, Maeve, Niamh, Nuala, Orla, Róisín, Sinéad, Siobhán]
    male: [Brendan, Cathal, Ciaran, Colm, Cormac, Declan, Dermot, Donal, Eamon, Eoin, Fergal, Niall, Pádraig, Ronan]
    family: [Brannigan, Costigan, Cullinane, Cushnahan, Devenney, Devlin, Dunphy, Fogarty, Geraghty, Hanlon, Hanratty,
      Hennessy, Keane, McAlinden, Moriarty, Mulcahy, Mulgrew, Nolan, O'Dwyer, Quigley, Sheehan, Tierney, Tohill, Toner]
  Anglo-Canadian:
    faker: en_US
    family: [Ainslie, Archibald, Bowerman, Boychuk, Corkum, Cormack, Dyck, Fairbairn, Friesen, Gillis, Hebb, Hiscock,
      Loewen, MacAulay, MacIsaac, McTavish, Pardy, Penner, Rideout, Sawchyn, Sutherland, Thiessen, Tufford, Wiebe]
  Canadian:
    speaking: {English: Anglo-Canadian, French: French-Canadian}
  Australian:
    also: [New Zealander]
    faker: en_NZ
  French:
    languages: [French]
    faker: fr_FR
  French-Canadian:
    faker: fr_CA
  Belgian:
    speaking: {French: Walloon, Flemish: Flemish, Dutch: Flemish}
  Walloon:
    faker: fr_BE
  Flemish:
    languages: [Flemish]
    faker: nl_BE
  Dutch:
    languages: [Dutch]
    female: [Anneke, Annemiek, Ellen, Femke, Ingrid, Karin, Liesbeth, Marijke, Marloes, Petra, Saskia, Wilma]
    male: [Arjan, Bram, Erik, Gerrit, Hans, Jeroen, Joost, Maarten, Pieter, Ruud, Sjoerd, Wouter]
    family: [Bakker, Bosman, Brouwer, Dekker, Dijkhuis, Hoekstra, Huisman, Kuipers, Meijer, Mulder, Postma, Terlouw,
      Verbeek, Visser, Zwart, de Graaf, de Groot, van Dam, van Wijk, van der Meer]
  German:
    also: [West German, East German]
    languages: [German]
    female: [Andrea, Angelika, Anke, Annika, Astrid, Barbara, Birgit, Christine, Claudia, Dagmar, Franziska, Gabriele,
      Heike, Karin, Katrin, Kerstin, Martina, Monika, Petra, Renate, Sabine, Silke, Susanne, Ulrike, Ute]
    male: [Andreas, Bernd, Christoph, Detlef, Dieter, Dirk, Florian, Frank, Holger, Jens, Jörg, Jürgen, Klaus, Lothar,
      Lutz, Manfred, Markus, Matthias, Norbert, Rainer, Ralf, Stefan, Thomas, Torsten, Ulrich, Uwe, Volker, Werner,
      Wolfgang]
    family: [Achterberg, Albrecht, Baumann, Brauer, Brinkhoff, Dornbusch, Dressler, Eckhardt, Engel, Falk, Feldkamp,
      Fischer, Franke, Grabow, Hartmann, Hoffmann, Hollerbach, Jäger, Keller, Kessler, Kessling, Krüger, Lange,
      Lindhorst, Lindner, Lorenz, Neumann, Oberle, Pohl, Rehbein, Reinhardt, Richter, Schäfer, Seidel, Sommer,
      Steinhauer, Vogel, Voigt, Wendland, Winkler, Ziegler]
  Austrian:
    faker: de_AT
    female: [Andrea, Birgit, Brigitte, Christa, Doris, Elisabeth, Gerda, Ingrid, Petra, Sonja, Ursula, Verena]
    male: [Alois, Bernhard, Ernst, Florian, Franz, Gerhard, Günther, Harald, Herbert, Leopold, Martin, Walter]
  Swiss:
    speaking: {German: Swiss German, French: Swiss French, Italian: Italian}
  Swiss German:
    faker: de_CH
    female: [Barbara, Corinne, Esther, Franziska, Käthi, Monika, Regula, Ruth, Silvia, Ursula, Verena]
    male: [Andreas, Beat, Bruno, Christoph, Hansruedi, Markus, Reto, Rolf, Ruedi, Ueli, Urs]
  Swiss French:
    faker: fr_CH
  Italian:
    languages: [Italian]
    female: [Alessandra, Antonella, Chiara, Cinzia, Daniela, Elena, Francesca, Giulia, Ilaria, Laura, Ornella, Paola,
      Patrizia, Serena, Silvia, Simona]
    male: [Alberto, Claudio, Dario, Enzo, Fabrizio, Giorgio, Lorenzo, Luca, Marco, Massimo, Matteo, Paolo, Roberto,
      Sandro, Stefano, Tullio]
    family: [Barbieri, Bellandi, Bianchi, Caruso, Castellano, Cattaneo, Conti, Dalmasso, De Luca, Esposito, Ferrante,
      Ferraro, Fontana, Gallo, Greco, Iannone, Lombardo, Marchetti, Marino, Morandi, Moretti, Pagliaro, Rinaldi, Rizzo,
      Santoro, Sartori, Scarpato, Serra, Zanon]
  Mexican:
    languages: [Spanish]
    faker: es_MX
  Spanish:
    faker: es_ES
    female: [Ana, Beatriz, Carmen, Cristina, Elena, Inés, Isabel, Lucía, Marta, Mercedes, Nuria, Pilar, Raquel, Rocío,
      Teresa]
    male: [Alberto, Andrés, Carlos, Diego, Enrique, Fernando, Ignacio, Javier, Jorge, Manuel, Miguel, Rafael, Ramón,
      Sergio, Álvaro]
  Argentine:
    also: [Argentinian]
    faker: es_AR
    female: [Alejandra, Cecilia, Gabriela, Graciela, Inés, Lorena, Luciana, Mariana, Paula, Rocío, Silvina, Valeria,
      Verónica]
    male: [Diego, Esteban, Facundo, Federico, Gustavo, Hernán, Ignacio, Joaquín, Leandro, Marcelo, Mariano, Pablo,
      Ramiro]
  Colombian:
    also: [Cuban, Venezuelan]
    faker: es_CO
  Chilean:
    faker: es_CL
  Brazilian:
    languages: [Portuguese]
    faker: pt_BR
    female: [Adriana, Beatriz, Camila, Cláudia, Fernanda, Iara, Juliana, Larissa, Luana, Luciana, Marina, Márcia,
      Patrícia, Renata, Simone]
    male: [André, Caio, Davi, Eduardo, Fábio, Gustavo, Leandro, Marcelo, Otávio, Paulo, Renato, Ricardo, Rodrigo,
      Sérgio, Thiago]
  Portuguese:
    faker: pt_PT
  Danish:
    languages: [Danish]
    faker: da_DK
  Norwegian:
    languages: [Norwegian]
    faker: no_NO
  Swedish:
    languages: [Swedish]
    faker: sv_SE
  Finnish:
    languages: [Finnish]
    faker: fi_FI
  Polish:
    languages: [Polish]
    faker: pl_PL
    endings: {ski: ska, cki: cka, dzki: dzka}
    female: [Agnieszka, Anna, Barbara, Beata, Danuta, Dorota, Elżbieta, Ewa, Grażyna, Halina, Iwona, Joanna, Jolanta,
      Katarzyna, Magdalena, Małgorzata, Monika, Renata, Teresa, Urszula]
    male: [Adam, Andrzej, Bogdan, Dariusz, Grzegorz, Jacek, Janusz, Jerzy, Krzysztof, Leszek, Marek, Mariusz, Paweł,
      Piotr, Ryszard, Stanisław, Tomasz, Witold, Wojciech, Zbigniew]
  Czech:
    also: [Czechoslovak]
    languages: [Czech]
    faker: cs_CZ
  Slovak:
    languages: [Slovak]
    faker: sk_SK
    female: [Alena, Darina, Eva, Iveta, Jana, Katarína, Martina, Mária, Soňa, Viera, Zuzana, Ľubica]
    male: [Dušan, Igor, Jozef, Juraj, Ján, Marián, Martin, Milan, Ondrej, Pavol, Peter, Ľubomír, Štefan]
  Hungarian:
    languages: [Hungarian]
    faker: hu_HU
    family_first: true
  Romanian:
    also: [Soviet Romanian, Moldovan]
    languages: [Romanian]
    faker: ro_RO
    female: [Adriana, Camelia, Cristina, Daniela, Doina, Elena, Ileana, Mariana, Mihaela, Rodica, Simona, Viorica]
    male: [Adrian, Bogdan, Costel, Dorin, Florin, Gheorghe, Ionel, Mihai, Mircea, Radu, Sorin, Vasile, Viorel]
  Yugoslav:
    speaking: {Serbo-Croat: Serbian, Slovenian: Slovene, Macedonian: Macedonian}
  Serbian:
    also: [Bosnian]
    languages: [Serbo-Croat, Serbo-Croatian]
    female: [Biljana, Dragana, Gordana, Jasna, Jelena, Ljiljana, Mirjana, Sanja, Snežana, Svetlana, Vesna]
    male: [Branko, Damir, Dejan, Dragan, Goran, Milan, Miroslav, Nenad, Predrag, Saša, Zoran, Željko]
    family: [Babić, Bogetić, Grgić, Ilić, Jovanović, Kovačević, Lazarić, Marković, Nikolić, Obrenić, Pavlić, Pavlović,
      Popović, Stanković, Todorović, Vukelić]
  Croatian:
    languages: [Croatian]
    faker: hr_HR
  Slovene:
    also: [Slovenian]
    languages: [Slovenian]
    faker: sl_SI
  Macedonian:
    languages: [Macedonian]
    endings: {ski: ska, ov: ova}
    female: [Biljana, Elica, Gordana, Lidija, Snežana, Suzana, Vesna, Violeta]
    male: [Blagoj, Dragan, Goran, Kiril, Ljupčo, Risto, Trajče, Vlado, Zoran]
    family: [Angelov, Cvetkovski, Dimovski, Georgievski, Mitrevski, Naumovski, Petkovski, Ristevski, Stojanovski,
      Velkov]
  Bulgarian:
    languages: [Bulgarian]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Albena, Daniela, Desislava, Elena, Iskra, Milena, Nadezhda, Radka, Rumyana, Tsvetana, Vanya]
    male: [Boyan, Dimitar, Georgi, Hristo, Krasimir, Lyubomir, Nikolai, Ognyan, Plamen, Stoyan, Todor]
    family: [Angelov, Atanasov, Chakarov, Ganchev, Iliev, Kolarov, Marinov, Nedelchev, Petkov, Stoyanov, Todorov,
      Vasilev, Yordanov, Zlatev]
  Albanian:
    languages: [Albanian]
    female: [Albana, Arta, Blerta, Drita, Elira, Flutura, Lindita, Mimoza, Teuta, Vjollca]
    male: [Agron, Arben, Artan, Bashkim, Besnik, Dritan, Fatmir, Gëzim, Ilir, Luan]
    family: [Bardhi, Dervishi, Duka, Gashi, Gjoni, Kodra, Kola, Leka, Marku, Prifti, Shehu, Toska, Çela]
  Greek:
    languages: [Greek]
    endings: {as: a, is: i, os: ou}
    female: [Anna, Despina, Dimitra, Eleni, Fotini, Georgia, Ioanna, Katerina, Maria, Sofia, Vasiliki]
    male: [Christos, Dimitris, Giorgos, Kostas, Manolis, Nikos, Petros, Spyros, Stavros, Thanos, Yannis]
    family: [Anagnostou, Antoniou, Christodoulou, Douvris, Georgiadis, Kalogeras, Karagiannis, Lambrakos, Makris,
      Nikolaidis, Pappas, Stavropoulos, Vlachos, Zervas]
  Turkish:
    languages: [Turkish]
    female: [Aysel, Ayşe, Defne, Elif, Emine, Filiz, Gül, Hülya, Leyla, Nermin, Nesrin, Sevgi, Zeynep, Özlem]
    male: [Ahmet, Burak, Cengiz, Emre, Erdal, Hakan, Kemal, Levent, Mehmet, Murat, Orhan, Selim, Serkan, Tuncay, Yusuf]
    family: [Akbulut, Aksoy, Arslan, Aydın, Bozkurt, Demir, Doğan, Erdem, Karaca, Karataş, Kaya, Koç, Tekin, Yalçın,
      Yıldız, Çakmak, Çelik, Özkan, Özkaya, Şahin]
  Russian:
    also: [Soviet]
    languages: [Russian]
    faker: ru_RU
    female: [Anna, Ekaterina, Elena, Galina, Irina, Ksenia, Larisa, Lyudmila, Marina, Nadezhda, Natalya, Nina, Olga,
      Svetlana, Tamara, Tatyana, Valentina, Vera, Yulia]
    male: [Aleksandr, Aleksei, Anatoly, Andrei, Arkady, Boris, Dmitri, Fyodor, Gennady, Igor, Ilya, Konstantin, Leonid,
      Maksim, Mikhail, Nikolai, Oleg, Pavel, Sergei, Vadim, Valery, Viktor, Yuri]
  Ukrainian:
    languages: [Ukrainian]
    female: [Halyna, Hanna, Iryna, Kateryna, Larysa, Nadiya, Natalia, Oksana, Olena, Tetiana, Yaryna]
    male: [Andriy, Bohdan, Dmytro, Ihor, Mykola, Oleh, Ostap, Pavlo, Petro, Serhiy, Taras, Vasyl]
    family: [Bondarchuk, Boyko, Hnatiuk, Hrytsenko, Kolomiets, Kovalchuk, Kravets, Lysak, Lytvyn, Marchenko, Melnyk,
      Moroz, Panasenko, Rudenko, Savchuk, Tkachuk]
  Byelorussian:
    also: [Belarusian]
    languages: [Byelorussian]
    female: [Alesya, Halina, Iryna, Maryna, Natallia, Sviatlana, Tatsiana, Volha]
    male: [Ales, Andrei, Mikhas, Pavel, Ryhor, Siarhei, Uladzimir, Vasil, Yauhen]
    family: [Astapenka, Bandarenka, Hrynkevich, Karpuk, Kavalchuk, Klimovich, Lahun, Novik, Sauchuk, Shpak, Zhuk]
  Lithuanian:
    also: [Soviet Lithuanian]
    languages: [Lithuanian]
    endings: {as: aitė, is: ytė, us: utė}
    female: [Aldona, Birutė, Daiva, Danutė, Jolanta, Jurga, Rasa, Rūta, Vilma]
    male: [Algis, Arūnas, Darius, Gintaras, Jonas, Mindaugas, Rimas, Saulius, Tomas, Vytautas]
    family: [Balčiūnas, Giedraitis, Jankauskas, Kazlauskas, Mockus, Navickas, Petrulis, Rimkus, Stonkus, Urbonas,
      Vaitkus, Žukauskas]
  Latvian:
    languages: [Latvian]
    faker: lv_LV
    female: [Anita, Baiba, Dace, Gunta, Ieva, Ilze, Inese, Inga, Maija, Zane]
    male: [Aivars, Andris, Edgars, Guntis, Ivars, Juris, Jānis, Māris, Uldis, Valdis]
  Estonian:
    languages: [Estonian]
    female: [Anu, Kadri, Katrin, Külli, Maie, Merike, Piret, Sirje, Tiina]
    male: [Aivar, Andres, Jaan, Margus, Mati, Priit, Rein, Toomas, Tõnu, Urmas]
    family: [Kask, Koppel, Kukk, Kuusik, Lepik, Mägi, Rebane, Saar, Sarapuu, Sepp, Tamm]
  Armenian:
    languages: [Armenian]
    female: [Anahit, Armine, Gayane, Hasmik, Karine, Lusine, Naira, Nune]
    male: [Aram, Armen, Ashot, Gagik, Hayk, Hrant, Levon, Tigran, Vartan]
    family: [Avetisyan, Galstyan, Ghazaryan, Grigoryan, Hakobyan, Karapetyan, Manukyan, Melkonyan, Sahakyan, Tonoyan]
  Georgian:
    languages: [Georgian]
    female: [Eka, Ketevan, Lali, Maia, Manana, Nino, Rusudan, Tamar]
    male: [Davit, Gia, Giorgi, Irakli, Levan, Merab, Temur, Vakhtang, Zurab]
    family: [Abashidze, Beridze, Chkheidze, Gelashvili, Gogoladze, Kapanadze, Lomidze, Maisuradze, Nadirashvili,
      Tsiklauri]
  Azerbaijani:
    languages: [Azerbaijani]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Aygun, Gulnara, Leyla, Nargiz, Nigar, Sevda, Sevinj, Tarana]
    male: [Anar, Elchin, Eldar, Fuad, Ilgar, Namig, Rashid, Tofig, Vagif]
    family: [Abbasov, Babayev, Guliyev, Hasanov, Ismayilov, Jafarov, Kerimov, Mammadov, Safarov, Veliyev]
  Chuvash:
    languages: [Chuvash]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Alevtina, Galina, Lidia, Nadezhda, Raisa, Roza, Valentina, Zoya]
    male: [Aleksei, Anatoly, Gennady, Nikolai, Pyotr, Valery, Vitaly, Yuri]
    family: [Akhmeev, Almanov, Elmekov, Ilmendeev, Patmanov, Savgachev, Ukhterkin, Yagodarov, Yandushkin, Yumanov]
  Mordvinian:
    languages: [Mordvinian]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Anna, Lyubov, Maria, Nina, Raisa, Tatyana, Valentina, Zinaida]
    male: [Aleksandr, Fyodor, Ivan, Mikhail, Nikolai, Pyotr, Vasily, Viktor]
    family: [Arapov, Chetvergov, Kemaykin, Kirdyashev, Kudashkin, Nuyanzin, Pinyaev, Syatkin, Uchaykin, Vechkanov]
  Kazakh:
    languages: [Kazakh]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Aigul, Aizhan, Asel, Dinara, Gulmira, Madina, Saule, Zhanar]
    male: [Askar, Bolat, Daulet, Kairat, Marat, Nurlan, Serik, Talgat, Yerlan]
    family: [Abenov, Akhmetov, Baimukhanov, Dosanov, Iskakov, Kenzhebek, Omarov, Ospanov, Sadykov, Zhumabaev]
  Kirgiz:
    also: [Kyrgyz]
    languages: [Kirgiz]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Aida, Ainura, Burul, Cholpon, Gulnara, Jyldyz, Nazgul, Venera]
    male: [Almaz, Azamat, Bakyt, Kubat, Melis, Mirlan, Nurlan, Talant, Ulan]
    family: [Abdyldaev, Asanov, Isakov, Jumabaev, Kadyrkulov, Mambetov, Osmonov, Sydykov, Toktorov, Usenov]
  Tajik:
    languages: [Tajik]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Dilbar, Farzona, Gulnora, Madina, Mavluda, Munira, Nigina, Zarina]
    male: [Bakhrom, Daler, Farrukh, Firuz, Jamshed, Khurshed, Parviz, Suhrob]
    family: [Boboev, Davlatov, Kholov, Mirzoev, Nazriev, Odinaev, Safarov, Saidov, Sharifov, Yusupov]
  Tartar:
    also: [Tatar]
    languages: [Tartar]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Alfiya, Dilyara, Elvira, Gulnaz, Guzel, Liliya, Nailya, Zulfiya]
    male: [Airat, Ildar, Ilgiz, Marat, Rafael, Ravil, Rinat, Rustem, Shamil]
    family: [Fattakhov, Galiev, Garipov, Khairullin, Khasanov, Nigmatullin, Sabirov, Safin, Valeev, Zakirov]
  Turkoman:
    also: [Turkmen]
    languages: [Turkoman]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Ayna, Bahar, Gozel, Jemal, Jeren, Maral, Maya, Ogulgerek]
    male: [Aman, Batyr, Begench, Dovlet, Maksat, Merdan, Myrat, Serdar]
    family: [Amanov, Annaev, Ataev, Charyev, Durdyev, Geldiev, Hojaev, Meredov, Orazov, Saparov]
  Uzbek:
    languages: [Uzbek]
    endings: {ov: ova, ev: eva, in: ina}
    female: [Dilnoza, Feruza, Gulchehra, Malika, Mukhabbat, Nigora, Nodira, Shahnoza]
    male: [Alisher, Anvar, Bakhtiyor, Farhod, Jahongir, Ravshan, Rustam, Sherzod, Ulugbek]
    family: [Abdullaev, Ergashev, Juraev, Khamidov, Nazarov, Rakhimov, Sultanov, Tursunov, Umarov, Yuldashev]
  Jewish:
    languages: [Yiddish]
    faker: en_US
    family: [Blaustein, Feldbaum, Garfinkel, Lefkowitz, Mandelkern, Perelstein, Rabinow, Tannenbaum, Abelson, Brodsky, Feinberg, Halpern, Kessler, Rosenthal]
  Israeli:
    languages: [Hebrew]
    female: [Anat, Ayelet, Dafna, Liat, Michal, Noa, Orit, Ronit, Shira, Tamar, Yael]
    male: [Amir, Avner, Boaz, Doron, Eitan, Gideon, Ilan, Oren, Ronen, Uri, Yoav]
    family: [Amsalem, Avital, Biton, Carmel, Dagan, Friedman, Golan, Halevi, Harel, Katz, Mizrahi, Peretz, Segal,
      Shaked]
  Egyptian:
    languages: [Arabic]
    female: [Amira, Dalia, Dina, Heba, Laila, Mona, Nadia, Rania, Salma, Samira, Yasmin]
    male: [Ahmed, Amr, Hisham, Hossam, Karim, Khaled, Mahmoud, Sherif, Tarek, Walid, Youssef]
    family: [Abdelaziz, Fahmy, Farouk, Gaber, Hamdy, Hegazy, Lotfy, Mansour, Naguib, Radwan, Ragab, Shalaby, Soliman,
      Zaki]
  Algerian:
    faker: fr_DZ
  Iranian:
    languages: [Farsi, Persian]
    female: [Azadeh, Farah, Leila, Maryam, Mina, Nasrin, Parisa, Roya, Shirin]
    male: [Babak, Behrouz, Dariush, Farhad, Hamid, Kamran, Mehdi, Navid, Reza]
    family: [Bagheri, Daneshvar, Farahani, Ghorbani, Jafari, Kazemi, Moradi, Rostami, Sadeghi, Tehrani]
  Indian:
    languages: [Hindi, Bengali]
    female: [Anjali, Asha, Deepa, Geeta, Kavita, Lakshmi, Meera, Nandini, Neha, Pooja, Priya, Rekha, Ritu, Shalini,
      Sunita]
    male: [Ajay, Amit, Anil, Arjun, Ashok, Deepak, Manoj, Nikhil, Rajesh, Ravi, Rohan, Sanjay, Sunil, Suresh, Vikram]
    family: [Agarwal, Banerjee, Bhatia, Chauhan, Desai, Gupta, Iyer, Joshi, Kulkarni, Malhotra, Mehta, Menon, Nair, Rao,
      Rathore, Reddy, Saxena, Sharma, Tiwari, Verma]
  Pakistani:
    languages: [Urdu, Pashto]
    female: [Ayesha, Farah, Hina, Nadia, Rabia, Saima, Samina, Uzma]
    male: [Adnan, Asif, Faisal, Kamran, Naveed, Shahid, Tariq, Usman]
    family: [Abbasi, Akhtar, Chaudhry, Durrani, Malik, Mirza, Qureshi, Raza, Sheikh, Siddiqui]
  Chinese:
    languages: [Mandarin, Cantonese, Chinese]
    faker: zh_CN
    family_first: true
    female: [Fang, Hong, Hui, Jing, Juan, Li, Lihua, Meilin, Min, Na, Ping, Shuyi, Xiaowen, Xiuying, Yan, Ying]
    male: [Bo, Gang, Hao, Haoran, Jian, Jianguo, Jun, Lei, Ming, Peng, Qiang, Tao, Wei, Weimin, Yong, Zhiwei]
  Japanese:
    languages: [Japanese]
    faker: ja_JP
    family_first: true
  Korean:
    also: [South Korean, North Korean]
    languages: [Korean]
    family_first: true
    female: [Eun-ji, Eun-jung, Hye-won, Hyun-joo, Ji-young, Kyung-hee, Mi-kyung, Mi-rae, Soo-jin, Sun-hee]
    male: [Byung-ho, Dong-hyun, Jae-won, Jin-woo, Joon-ho, Min-jun, Sang-woo, Sung-min, Tae-ho, Young-chul]
    family: [Baek, Cho, Choi, Han, Hwang, Jang, Jung, Kang, Kwon, Lee, Lim, Oh, Park, Seo, Shin, Yoon]
  Vietnamese:
    languages: [Vietnamese]
    family_first: true
    female: [Hoa, Hương, Hạnh, Lan, Linh, Mai, Thảo, Trang]
    male: [Hùng, Hải, Khánh, Long, Minh, Quang, Sơn, Tuấn]
    family: [Bùi, Hoàng, Lê, Nguyễn, Ngô, Phạm, Trần, Vũ, Đặng, Đỗ]
  Nigerian:
    languages: [Yoruba]
    faker: yo_NG
    speaking: {Hausa: Hausa, Igbo: Igbo}
    female: [Adenike, Bisi, Bunmi, Folake, Funke, Kemi, Modupe, Morenike, Omolara, Ronke, Simisola, Titilayo, Yetunde,
      Yewande]
    male: [Adebayo, Adekunle, Ayodele, Dayo, Dele, Femi, Gbenga, Kayode, Kolawole, Niyi, Olumide, Segun, Tunde, Wale]
  Hausa:
    languages: [Hausa]
    faker: ha_NG
  Igbo:
    languages: [Igbo]
    faker: ig_NG
  Kenyan:
    languages: [Swahili]
    female: [Akinyi, Amani, Beatrice, Esther, Faith, Grace, Mercy, Njeri, Rose, Wanjiku, Zawadi]
    male: [Baraka, Daniel, David, Francis, Joseph, Juma, Kiprono, Moses, Peter, Samuel, Stephen]
    family: [Chege, Kamau, Kariuki, Kibet, Kiplagat, Maina, Mutua, Mwangi, Njoroge, Ochieng, Odhiambo, Omondi, Otieno,
      Simiyu, Wanyonyi, Wekesa]
  South African:
    languages: [Zulu]
    speaking: {Afrikaans: Afrikaner}
    female: [Bongiwe, Candice, Lerato, Lindiwe, Michelle, Nomsa, Precious, Robyn, Thandi, Zanele]
    male: [Andre, Bongani, Clive, Gavin, Kagiso, Mandla, Sipho, Thabo, Themba, Trevor]
    family: [Adams, Dlamini, Jacobs, Khumalo, Mahlangu, Mokoena, Molefe, Naidoo, Ndlovu, Nkosi, Petersen, Sithole]
  Afrikaner:
    languages: [Afrikaans]
    female: [Anneke, Elsabe, Hanlie, Ilse, Marietjie, Ronel, Sunette]
    male: [Dawie, Gerrit, Hennie, Jaco, Kobus, Pieter, Riaan]
    family: [Coetzee, Fourie, Joubert, Nel, Steyn, Venter, du Plessis, du Toit, van der Merwe]

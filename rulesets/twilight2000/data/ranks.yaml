# Rank names, lowest first, spelled as the book spells them.

us_army:
  name: U.S. Army
  enlisted: [Private, Spec 4, Sergeant, Staff sergeant, Platoon sergeant, Master sergeant, Sergeant major]
  officer: &us_officers [2nd lieutenant, 1st lieutenant, Captain, Major, Lieutenant colonel, Colonel]
us_marines:
  name: U.S. Marines
  enlisted: [Private, Lance corporal, Sergeant, Staff sergeant, Gunnery sergeant, Master sergeant, Sergeant major]
  officer: *us_officers
us_navy:
  name: U.S. Navy
  enlisted: [Seaman, Petty officer 3rd class, Petty officer 2nd class, Petty officer 1st class, Chief petty officer, Senior CPO, Master CPO]
  officer: [Ensign, Lt. junior grade, Lieutenant, Lt. commander, Commander, Captain]
us_air_force:
  name: U.S. Air Force
  enlisted: [Airman, Senior airman, Sergeant, Staff sergeant, Technical sergeant, Master sergeant, First sergeant]
  officer: *us_officers

bulgaria:
  name: Bulgarian Army
  # The top grade is blank in the book, so the American title stands alone.
  enlisted: [Rednik, Efreytor, Mladshi serzhant, Serzhant, Starshi serzhant, Starshina, Sergeant major]
  officer: [Leytenant, Starshi leytenant, Kapitan, Mayor, Podpolkovnik, Polkovnik]
czechoslovakia:
  name: Czech Army
  enlisted: [Vojin, Svobodnik, Desatnik, Cetar, Rotny, Rotmistr, Nadrotmistr]
  officer: [Porucik, Nadporucik, Kapitan, Major, Podplukovnik, Plukovnik]
france:
  name: French Army
  enlisted: [Soldat, Caporal, Sergent, Sergent, Sergent, Sergent, Sergent-chef]
  officer: [Sous-lieutenant, Lieutenant, Captaine, Major, Lieutenant colonel, Colonel]
germany:
  name: German Army
  enlisted: [Soldat, Gefreiter, Unteroffizier, Feldwebel, Oberfeldwebel, Stabsfeldwebel, Hauptfeldwebel]
  officer: [Leutnant, Oberleutnant, Hauptmann, Major, Oberstleutnant, Oberst]
hungary:
  name: Hungarian Army
  enlisted: [Honved, Örvezetö, Tizedes, Szakaszvezetö, Örmester, Törzsörmester, Fötörzsörmester]
  officer: [Hadnagy, Föhadnagy, Szazados, Örnagy, Alezredes, Ezredes]
poland:
  name: Polish Army
  enlisted: [Szeregowiec, Starszy szeregowiec, Plutunowy, Sierzant, Starszy sierzant, Sierzant sztabowy, Starszy sierzant sztabowy]
  officer: [Podporucznik, Porucznik, Kapitan, Major, Podpulkownik, Pulkownik]
romania:
  name: Romanian Army
  enlisted: [Soldat, Soldat-fruntas, Sergeant, Sergeant major, Plutonier, Plutonier major, Plutonier adjutant]
  officer: [Locotenent, Locotenent major, Captain, Major, Locotenent colonel, Colonel]
soviet_union:
  name: Soviet Army
  enlisted: [Armeyets, Yefreytor, Serzhant, Serzhant, Starshiy serzhant, Starshina, Starshina]
  officer: [Mladshiy leytenant, Starshiy leytenant, Kapitan, Major, Podpolkovnik, Polkovnik]
uk:
  name: British Army
  enlisted: [Private, Lance corporal, Corporal, Sergeant, Staff sergeant, Sergeant major, Regt. sergeant major]
  officer: [2nd lieutenant, 1st lieutenant, Captain, Major, Lieutenant colonel, Brigadier]

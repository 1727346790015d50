# Other Armed Forces: how each nation differs from the United States. A career that no patch
# removes is open. Whatever repeats is spelled out where it first appears, mostly under Albania.

us:
  name: United States
  aliases: [US, USA]
  side: west
  european: false

albania:
  name: Albania
  side: west
  basic: &soviet_basic {Small Arms: 2, Unarmed Martial Arts: 1, Swimming: 1, Thrown Weapon: 1, Autogun: 0, Grenade Launcher: 0}
  patches:
    - &no_mountain {careers: &mountain [mountain_enlisted, mountain_officer], lacking: true}
    - &no_airborne {careers: &airborne [airborne_enlisted, airborne_officer], lacking: true}
    - &no_rangers {careers: &rangers [ranger_enlisted, ranger_officer], lacking: true}
    - &no_special_forces {arms: [special_forces], lacking: true}
    - &no_naval_aviators {careers: [naval_aviator], lacking: true}
    - &no_seals {careers: &seals [seal_enlisted, seal_officer], lacking: true}
    - &no_marines {services: [marines], lacking: true}
    - &infantry_climb {careers: &infantry [infantry_enlisted, infantry_officer], more_picks: [Climbing]}
    - &heavy_guns {arms: [infantry, artillery], more_picks: [Heavy Gun]}

belgium:
  name: Belgium
  side: west
  patches:
    - *no_mountain
    - *no_seals
    - *no_marines
    - &aviators_are_pilots {careers: [naval_aviator], like: pilot}
    - *heavy_guns
    - {careers: *rangers, local_name: Commandos}
    - {arms: [special_forces], local_name: Equipes Spéciales de Reconnaissance}

bulgaria:
  name: Bulgaria
  side: east
  basic: *soviet_basic
  ranks: bulgaria
  patches: [*no_rangers, *no_special_forces, *no_naval_aviators, *no_marines, *heavy_guns]

canada:
  name: Canada
  side: west
  european: false
  patches:
    - *no_mountain
    - *no_special_forces
    - *no_seals
    - *no_marines
    - &pilot_5 {careers: [pilot, naval_aviator], package: {Pilot: 5}}
    - {careers: *rangers, local_name: Airborne Commandos}

czechoslovakia:
  name: Czechoslovakia
  side: east
  basic: *soviet_basic
  ranks: czechoslovakia
  patches:
    - *no_mountain
    - *no_rangers
    - *no_naval_aviators
    - *no_seals
    - *no_marines
    - *heavy_guns
    - &motor_rifles {services: [army], careers: *infantry, local_name: Motor Rifles}
    - {careers: *airborne, local_name: 22nd Airborne Regiment}
    - {arms: [special_forces], local_name: 22nd Airborne Special Operations Battalion}

denmark:
  name: Denmark
  side: west
  patches:
    - *no_mountain
    - *no_airborne
    - *no_rangers
    - *no_marines
    - {arms: [special_forces], local_name: Jaegerkorps}
    - {careers: *seals, local_name: Froemandskorps}

finland:
  name: Finland
  side: west
  basic: {<<: *soviet_basic, Snow Skiing: 1}
  patches:
    - *no_mountain
    - *no_airborne
    - *no_special_forces
    - *no_naval_aviators
    - *no_seals
    - &no_snipers {careers: [sniper], lacking: true}
    - {services: [marines], careers: *infantry, lacking: true}
    - {careers: *rangers, local_name: Sissi, package: {Snow Skiing: 2}}
    - {careers: &force_recon [force_recon_enlisted, force_recon_officer], local_name: Marine Commandos}

france:
  name: France
  side: west
  ranks: france
  patches:
    - *no_special_forces
    - *no_seals
    - *no_snipers
    - *pilot_5
    - *heavy_guns
    - {careers: *mountain, local_name: Chasseurs Alpins}
    - {careers: *airborne, local_name: Parachutists}
    - {careers: *rangers, local_name: Foreign Legion Paratroopers}
    - {careers: *force_recon, local_name: Fusiliers Marins Commandos}

germany:
  name: Germany
  side: west
  basic: {Small Arms: 2, Unarmed Martial Arts: 1, Swimming: 1, Ground Vehicle (Wheeled): 1, Thrown Weapon: 1, Autogun: 0, Grenade Launcher: 0}
  ranks: germany
  patches:
    - *no_special_forces
    - *no_seals
    - *no_marines
    - *pilot_5
    - {careers: *infantry, local_name: Panzergrenadier or Jäger}
    - {careers: *mountain, local_name: Gebirgsjäger}
    - {careers: *airborne, local_name: Fallschirmjäger}
    - {careers: *rangers, local_name: Fernspähtruppen}

greece:
  name: Greece
  side: west
  patches:
    - *no_mountain
    - *no_seals
    - &no_force_recon {careers: *force_recon, lacking: true}
    - *no_snipers
    - *aviators_are_pilots
    - *infantry_climb
    - *heavy_guns
    - {careers: *airborne, local_name: Paratroopers}
    - {careers: *rangers, local_name: Commandos}
    - {arms: [special_forces], local_name: Special Raider Forces}

hungary:
  name: Hungary
  side: east
  basic: *soviet_basic
  ranks: hungary
  patches: [*no_mountain, *no_rangers, *no_special_forces, *no_naval_aviators, *no_seals, *no_marines, *heavy_guns]

italy:
  name: Italy
  side: west
  patches:
    - *no_special_forces
    - *no_force_recon
    - *no_snipers
    - *aviators_are_pilots
    - *heavy_guns
    - {careers: *mountain, local_name: Alpini}
    - {careers: *airborne, local_name: Paracadutisti}
    - {careers: *rangers, local_name: Paracadutisti Incursori}
    - {services: [marines], careers: *infantry, local_name: Lagunari}
    - {careers: *seals, local_name: San Marcos Subacque Incursori}

yugoslavia:
  name: Ex-Yugoslavia
  aliases: [Yugoslavia]
  side: west
  basic: *soviet_basic
  patches:
    - *no_rangers
    - *no_special_forces
    - *no_naval_aviators
    - *no_seals
    - *no_force_recon
    - *no_snipers
    - *heavy_guns
    - {careers: *airborne, local_name: Paratroopers}
    - &naval_infantry {services: [marines], careers: *infantry, local_name: Naval Infantry}

lithuania:
  name: Lithuania
  side: east
  basic: *soviet_basic
  patches:
    - *no_mountain
    - *no_airborne
    - *no_rangers
    - *no_special_forces
    - *no_naval_aviators
    - *no_seals
    - *no_force_recon
    - *no_snipers
    - *heavy_guns
    - *naval_infantry

netherlands:
  name: Netherlands
  aliases: [The Netherlands]
  side: west
  patches:
    - *no_mountain
    - *no_airborne
    - *no_rangers
    - *no_force_recon
    - *no_snipers
    - {arms: [special_forces], local_name: Commandos}
    - {careers: *seals, local_name: Special Boat Sections}

norway:
  name: Norway
  side: west
  basic: {Armed Martial Arts: 0, Autogun: 0, Grenade Launcher: 0, Ground Vehicle (Wheeled): 1, Small Arms (Rifle): 2, Swimming: 1, Tac Missile: 0, Thrown Weapon: 1, Unarmed Martial Arts: 1, Snow Skiing: 1}
  patches:
    - *no_airborne
    - *no_special_forces
    - *no_naval_aviators
    - *no_marines
    - *pilot_5
    - *heavy_guns
    - {careers: *rangers, local_name: Jaegers}
    - {careers: *seals, local_name: Jaegers}

poland:
  name: Poland
  side: east
  basic: *soviet_basic
  ranks: poland
  marines_are_army: true
  patches:
    - *no_rangers
    - *no_seals
    - *no_force_recon
    - *no_snipers
    - *aviators_are_pilots
    - *heavy_guns
    - {careers: *mountain, local_name: Brigada Podhalanska}
    - {careers: *airborne, local_name: 6th Pomeranian Air Assault Division}
    - {arms: [special_forces], local_name: 6th Air Assault Special Operations Battalion}
    - {services: [marines], local_name: 7th Luzycka Naval Assault Division}

romania:
  name: Romania
  side: east
  basic: *soviet_basic
  ranks: romania
  patches:
    - *no_rangers
    - *no_special_forces
    - *no_naval_aviators
    - *no_force_recon
    - *no_snipers
    - *heavy_guns
    - {careers: *airborne, local_name: 161st Parachute Regiment}
    - {services: [marines], local_name: Naval Infantry}

soviet_union:
  name: Soviet Union
  aliases: [USSR]
  side: east
  basic: *soviet_basic
  ranks: soviet_union
  patches:
    - *no_force_recon
    - *no_snipers
    - *aviators_are_pilots
    - *heavy_guns
    - {services: [marines], careers: *infantry, more_picks: [Hovercraft]}
    - *motor_rifles
    - {careers: *airborne, local_name: Vozdushno-Desantnaya Voyska}
    - {careers: *rangers, local_name: Reydoniki}
    - {arms: [special_forces], local_name: Spetsnaz}
    - {services: [army], arms: [aviation], local_name: Frontovaya Aviatsiya}
    - {services: [marines], local_name: Morskaya Pyekhota}
    - {careers: *seals, local_name: Naval Spetsnaz}

turkey:
  name: Turkey
  side: west
  basic: {Small Arms: 2, Unarmed Martial Arts: 2, Survival: 1, Autogun: 0, Thrown Weapon: 1}
  patches:
    - *no_mountain
    - *no_special_forces
    - *no_seals
    - *no_force_recon
    - *no_snipers
    - *aviators_are_pilots
    - *heavy_guns
    - {careers: *airborne, local_name: Paracütü}
    - {careers: *rangers, local_name: Paracütü Komando}
    - {services: [marines], careers: *infantry, local_name: Amfibi Deniz}

uk:
  name: United Kingdom
  aliases: [UK, Great Britain]
  side: west
  basic: {Small Arms: 2, Unarmed Martial Arts: 2, Swimming: 1, Ground Vehicle (Wheeled): 1, Thrown Weapon: 1, Autogun: 0, Grenade Launcher: 0}
  ranks: uk
  patches:
    - *no_mountain
    - *no_rangers
    - *no_force_recon
    - *no_snipers
    - *pilot_5
    - {arms: [special_forces], local_name: Special Air Service}
    - {services: [marines], careers: *infantry, local_name: Royal Marine Commandos, more_picks: [Climbing, Snow Skiing]}
    - {careers: *seals, local_name: Special Boat Service}

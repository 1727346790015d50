# Shotguns. `damage_range` is the DMG RNG: each such distance loses a pellet and 1 of STUN multiple.
shotguns:
  shotgun_full: {name: "Shotgun, full choke", aliases: [Shotgun], ocv: 1, range: 6, damage_range: 6, strength: 12, size: 13, unconfirmed: [ocv, damage_range, strength, size], about: "A long barrel and a tight pattern that hits hard far off."}
  shotgun_modified: {name: "Shotgun, modified choke", ocv: 1, range: 7, damage_range: 5, strength: 12, size: 13, unconfirmed: [damage_range, strength, size], about: "A long barrel and a middling spread."}
  shotgun_open: {name: "Shotgun, open choke", ocv: 1, range: 8, damage_range: 4, strength: 12, size: 13, unconfirmed: [damage_range, strength, size], about: "A long barrel and a wide spread."}
  shotgun_12: {name: "Shotgun, 12-inch barrel", aliases: ['Shotgun, 12"'], ocv: 0, range: 9, damage_range: 3, strength: 12, size: 10, pump_shots: 5, unconfirmed: [damage_range, strength, size, pump_shots], about: "Cut down to go under a trenchcoat."}
  shotgun_6: {name: "Shotgun, 6-inch barrel", aliases: ['Shotgun, 6"'], ocv: -1, range: 10, damage_range: 2, strength: 12, size: 7, pump_shots: 5, unconfirmed: [damage_range, strength, size, pump_shots], about: "Sawn right off. Deadly across a room, harmless across a street."}

# Melee Weapons. `rating` is the Damage Rating. Clubs come in bands of Size: 0-4, 5-8, 9 up.
melee:
  throwing_knife: {name: Throwing Knife, kind: knife, rating: 2, strength: 5, size: 1, about: "A small blade, with its figures for stabbing. Add Knife for the throw."}
  dagger: {name: Dagger, kind: knife, rating: 3, strength: 7, dcv: 1, size: 4, about: "A fighting knife, long enough to parry with."}
  club_hand_held: {name: "Club, hand held", aliases: [Hand held club, Blackjack, Sap], kind: club, rating: 2, normal: true, strength: 5, size: 4, about: "A blackjack, a pistol butt or a roll of coins."}
  club_one_handed: {name: "Club, one handed", aliases: [One handed club, Billy club], kind: club, rating: 3, normal: true, strength: 10, dcv: 1, size: 8, about: "A truncheon or a chair leg."}
  club_two_handed: {name: "Club, two handed", aliases: [Two handed club, Baseball bat], kind: club, rating: 4, normal: true, strength: 10, ocv: -1, dcv: 2, size: 9, about: "A baseball bat or a whole chair."}
  lead_pipe: {name: Lead Pipe, kind: club, rating: 2, stun: 1, strength: 10, size: 5, about: "A club heavy enough to do killing damage."}
  bullwhip: {name: Bullwhip, rating: 2, strength: 10, size: 6, note: can Grab, about: "It cuts, and it can Grab."}
  broken_bottle: {name: Broken Bottle, rating: 2, strength: 5, size: 6, note: breaks on 3 BODY, about: "A bar-fight blade that shatters on a good hit."}
  rapier: {name: Rapier, rating: 3, strength: 10, ocv: 1, dcv: 1, size: 11, about: "A fencing sword, good in attack and defense."}
  chain: {name: Chain, rating: 3, normal: true, strength: 10, size: 4, note: can Grab, about: "Swing it, or Grab with it."}
  garrote: {name: Garrote, rating: 2, strength: 5, size: 0, about: "A strangling wire that hides anywhere."}

# Missile Weapons. `reach` is the farthest that one carries, in inches.
missiles:
  crossbow: {name: Crossbow, kind: crossbow, damage: 1D6+1, stun: 1, strength: 10, range: 4, reach: 75, size: 10, note: reloads in 1 phase, about: "Silent and hard-hitting, but slow to load."}
  knife: {name: Knife, aliases: [Thrown knife], kind: knife, damage: ½D6, strength: 5, range: 3, reach: 8, size: 1, about: "The same small blade, with its figures for throwing."}

# Grenade Combat.
grenades:
  concussion_grenade: {name: Concussion Grenade, damage: 7D6, normal: true, note: "1D6 less for each 1\" away", about: "A blast that stuns, and fades with distance."}
  fragmentation_grenade: {name: Fragmentation Grenade, aliases: [Shrapnel Grenade], damage: ½D6, note: "fragments: OCV 7, -2/1\", a hit for each 2 made", about: "Shrapnel that can hit everyone within 9 hexes, several times."}

attribute: {name: Attributes, about: "Six scores for your body and mind. They start between 1 and 10, and 5 is average. Every skill leans on one of them."}
str: {name: STR (Strength), about: "Muscle. It backs most weapon skills, tames recoil, and adds to what you can carry and survive."}
agl: {name: AGL (Agility), about: "Deftness and speed. It backs driving, flying and sneaking, and is the first to fade with age."}
con: {name: CON (Constitution), about: "Toughness. It backs climbing and swimming, and adds to what you can carry and survive."}
int: {name: INT (Intelligence), about: "Quickness of mind. It backs spotting and fieldcraft, and 7 or more helps with most promotions."}
edu: {name: EDU (Education), about: "How well you study. It backs medicine and the sciences, and sets how much a first degree teaches you."}
chr: {name: CHR (Charisma), about: "How readily people like and believe you. It backs leading, persuading and languages."}
term: {name: Term, about: "Four years in one school or career. You start at 17, and live term by term until war breaks out."}
package: {name: First-term package, about: "The fixed skills that your first term in a career teaches. You get each career's only once."}
picks: {name: Picks, about: "Skill levels that you choose from a career's list when you stay on. You get 5 in the second term of your life, then 4, 3 and 2, and 1 from then on."}
level: {name: Skill level, about: "How well trained you are. Levels in one skill add up, wherever they came from."}
level_zero: {name: Level 0, about: "You know the basics. It adds nothing to your asset, but with no skill at all a task is one step harder."}
asset: {name: Asset, about: "A skill's level plus its attribute. Roll that or less on a D20 for a Difficult task. Double it for Average, and halve it for Formidable; Easy is four times, and Impossible a quarter."}
cascade: {name: Cascade skill, about: "A skill in several parts, such as Small Arms with its Rifle and Pistol. A level in your specialty gives half a level in each of the others."}
specialty: {name: Specialty, about: "The part of a cascade that you are best at. Levels in another part raise that part alone, until it pulls ahead and takes over. At graduate university, it is the subject of your degree."}
secondary: {name: Secondary activity, about: "A hobby, worth one skill level or +1 STR, CON or EDU. Most careers allow one a term. No attribute can gain more than 2 in a life."}
promotion: {name: Promotion, about: "A roll in each term of a career. Reach its number for one more skill level and, in uniform, a higher rank."}
dm: {name: DM (die modifier), about: "A number that is added to a roll, or taken from it."}
nco: {name: NCO (non-commissioned officer), about: "A sergeant or the like. Becoming one gives a level each in Leadership, Instruction and Persuasion, and in later terms one pick may go to them."}
ocs: {name: OCS (Officer Candidate School), about: "With INT and EDU of 7 or more, you may join up as an officer. It takes no time, and gives a level of Leadership."}
rotc: {name: ROTC (Reserve Officer Training Corps), about: "Officer training at university. It trades two picks for a level of Leadership, and you spend the next term as an officer, full time or in the reserves."}
reserves: {name: Reserves, about: "Part-time service beside a civilian life. An active term costs a secondary activity, for a military skill level and a promotion roll. An inactive one only keeps your rank. War recalls both."}
transfer: {name: Transfer, about: "A move to another service or arm, such as from armor to infantry. Declare it the term before, and take 2 off that term's promotion roll."}
contact: {name: Contact, about: "Someone you knew before the war, whom the GM may bring into the story. You need only their line of work until you meet."}
foreign: {name: Foreign contact, about: "A contact from another country, who may turn up on the other side."}
aging: {name: Aging, about: "From 33, roll a D10 for AGL after each term; STR joins it at 41, CON at 49 and INT at 65. A roll below the score costs a point of it."}
war: {name: War, about: "After each term, a D10 decides whether war breaks out. It does on the term's number or less, so it grows likelier as you age."}
war_term: {name: War term, about: "Your last four years before play. Soldiers fight on, reservists are recalled, and nearly everyone else is drafted."}
basic_training: {name: Basic training, about: "The skills that a service gives every recruit, on top of a career's package. You get it once in your life."}
doubling: {name: Language doubling, about: "Each level counts as two in a language of the same group as your own. For Europeans it does so in every Germanic, Romance and Balto-Slavic language too."}
initiative: {name: Initiative, about: "Coolness under fire. The highest acts first in each turn, and 6 or more acts twice. Wounds lower it."}
rads: {name: Rads, about: "The radiation that you have taken. It adds up for life, and from 50 each new dose may make you ill."}
hit_capacity: {name: Hit capacity, about: "The damage that one part of your body can take before the wound is serious. Each part is counted by itself."}
wounds: {name: Wounds, about: "Up to half a part's hit capacity is a scratch, up to all of it slight, up to double serious, and more is critical. The last three cost 1, 3 and 5 Initiative, and the last two halve STR."}
load: {name: Load, about: "The kilograms that you carry with ease: 3 × (STR + CON). You can carry up to double that at half speed."}
throw_range: {name: Throw range, about: "How far you can place a thing of one kilogram: 4 × STR, in metres."}
unarmed_damage: {name: Unarmed damage, about: "The hits that your punch or kick does: Unarmed Martial Arts × STR ÷ 10, rounded down, and at least 1."}
allowance: {name: Allowance, about: "The worth of the gear that you have gathered: $5,000 for each military term, or $10,000 for an officer. The war term counts for everyone."}
rarity: {name: "Rarity such as C/S", about: "How easy a thing is to find in the West, then in the East: Very common, Common, Scarce or Rare, or a dash for not at all. You cannot start by buying what is rare or absent on your own side."}
gold: {name: Gold, about: "Up to a tenth of your allowance may be kept as coins, to trade with in play. The rest is gear or nothing."}
d10: {name: "Dice such as 1D10", about: "D10 is a ten-sided die, D6 a six-sided one and D20 a twenty-sided one. 2D6 is two dice added up, and 7+ means 7 or more."}
server_dice: {name: Server dice, about: "Dice that the site rolls and records. Undoing a choice does not change them. Real dice may be typed in, and the GM sees which are which."}
rof: {name: ROF (rate of fire), about: "A number is the bullets in a burst, and you may fire up to five bursts a turn. SA fires up to five single shots, PA and DAR three, and SS, BA, LA and SAR one."}
damage: {name: Dam (damage), about: "The number of six-sided dice that a hit does. -1 is one die, less 1."}
penetration: {name: Pen (penetration), about: "The damage dice that a bullet loses to each level of armor, so lower is better. Later figures are for longer ranges, and Nil does not get through. For shells and rockets, higher is better."}
bulk: {name: Blk (bulk), about: "How awkward a weapon is. When two act at once, the higher AGL less bulk goes first."}
recoil: {name: Recoil, about: "The kick of one shot (SS) or one burst (Brst). Add it up over a turn: whatever exceeds your STR spoils your aim."}
range: {name: Rng (range), about: "Short range, in metres, where an aimed shot is an Average task. Medium, long and extreme each double the distance, and are each a step harder."}
magazine: {name: Mag (magazine), about: "The rounds that a weapon holds. A plain number is a box magazine; B is a belt, C a cassette, R a revolver's cylinder, and i is loaded by hand, round by round."}
unconfirmed: {name: Unconfirmed, about: "Our best guess, where our copy of the book is illegible or silent. It is marked with a small ?, and a GM who owns the book has the last word."}

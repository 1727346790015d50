gc: {name: Game Control (GC), about: What this game calls the GM.}
department: {name: Department, about: "The part of the Agency that trained you. It shifts two abilities, and gives a few bonuses and a feat."}
class: {name: Class, about: "Your job on the team. It sets your skills, your staying power and your special abilities."}
score: {name: Ability score, about: "A raw talent. 10 is ordinary and 18 is superb. What you add to rolls is its modifier."}
modifier: {name: Modifier, about: "What an ability adds to a d20 roll: +1 for every two points above 10, and -1 for every two below."}
point_buy: {name: Point buy, about: "Every score starts at 8. Each step up to 14 costs a point, 15 and 16 cost two each, and 17 and 18 three each."}
rolled: {name: Rolled scores, about: "Roll four dice and add the best three, six times over. Then put each score where you like."}
str: {name: Strength, about: "Muscle. It adds to hitting and hurting in a fist or knife fight, and to climbing and swimming."}
dex: {name: Dexterity, about: "Quickness and aim. It adds to shooting, Defense, initiative, Reflex saves, driving and sneaking."}
con: {name: Constitution, about: "Health. The score is your wound points, and its modifier adds to vitality and Fortitude saves."}
int: {name: Intelligence, about: "Brains. Each +1 is four more skill points and another language."}
wis: {name: Wisdom, about: "Awareness and nerve. It adds to noticing things, Will saves and inspiration."}
cha: {name: Charisma, about: "Charm and clout. It adds to dealing with people, and each +1 is 5 more budget points for your own gear."}
check: {name: Check, about: "Roll a d20 and add your bonus. You succeed if you reach the Difficulty Class (DC) that the GC sets: 10 is easy, 20 is hard."}
ranks: {name: Ranks, about: "How much you have trained in a skill. Each whole rank is +1. A half rank adds nothing yet."}
class_skill: {name: Class skill, about: "One that your class teaches. A rank costs 1 point, and you can start with 4."}
cross_class: {name: Cross-class skill, about: "Any other skill. A rank costs 2 points, a half rank 1, and you can start with 2."}
trained: {name: Trained only, about: "You cannot try this skill at all without one whole rank."}
threat: {name: Threat range, about: "If the d20 shows this and you succeed, you may spend an action die to make it a critical success."}
error: {name: Error range, about: "If the d20 shows this and you fail, the GC may spend an action die to make it a disaster."}
feat: {name: Feat, about: "A knack that you either have or lack. Each fills a slot, and some slots take only certain categories."}
prerequisite: {name: Prerequisite, about: "What you need before you can take a feat. Scores count after your department's changes, and skills by their ranks."}
vitality: {name: Vitality, about: "Luck and wind. Damage comes off this first. At 0 you are fatigued."}
wounds: {name: Wound points, about: "Real injury, taken once vitality is gone or on a critical hit. At 0 you pass out, and at -10 you die."}
defense: {name: Defense, about: "What an attack roll must reach to hit you."}
flat_footed: {name: Flat-footed, about: "Caught before you have acted in a fight. You lose any Dex bonus to Defense."}
reduction: {name: Damage reduction, about: "Your armor takes this much off each hit."}
initiative: {name: Initiative, about: "Added to a d20 when a fight starts. The highest goes first."}
save: {name: Saving throw, about: "A d20 roll to escape harm: Fortitude against poison and shock, Reflex against blasts, Will against pressure."}
base_attack: {name: Base attack bonus, about: "The part of every attack roll that comes from your class."}
increment: {name: Range increment, about: "An attack is at -2 for each full increment to the target. Guns and bows reach ten, and thrown things five."}
action_dice: {name: Action dice, about: "Spend one to add it to a roll or your Defense, to heal, or to make a threat critical. You get a fresh set each session."}
inspiration: {name: Inspiration check, about: "Spend an action die and roll this for a hint from the GC."}
education: {name: Education check, about: "Roll this to see whether your agent knows something that you don't."}
favor: {name: Favor check, about: "Spend an action die and roll this to have the Agency pull strings."}
bp: {name: Budget points (BP), about: "What ordinary gear costs. The personal budget buys what you keep, and each mission brings a budget of its own."}
gp: {name: Gadget points (GP), about: "What gadgets and vehicles cost. You get them afresh for each mission."}
expenses: {name: Field expenses, about: "Cash for the mission: bribes, taxis and hotel bills."}
threat_code: {name: Threat code, about: "How worried the Agency is. Your GC gives it at the briefing, and it sets most of the mission's budget."}
situational: {name: Situational bonus, about: "One that holds only sometimes. It is not in the total, so add it when it applies."}

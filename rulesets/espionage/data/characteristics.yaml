# A Character And His Characteristics. `cost` is the price of one point.
str: {name: STR, title: Strength, cost: 1, maximum: 20, about: "Muscle: how hard you hit, what you lift and which guns you can hold steady."}
dex: {name: DEX, title: Dexterity, cost: 3, maximum: 20, about: "Agility. It sets your chance to hit and to avoid being hit, and who acts first."}
con: {name: CON, title: Constitution, cost: 2, maximum: 20, about: "Health and stamina. One blow must beat this number to stun you."}
body: {name: BODY, title: Body, cost: 2, maximum: 20, about: "How much real injury you can take before you are dying."}
int: {name: INT, title: Intelligence, cost: 1, maximum: 20, about: "Quick thinking. It sets your Perception and the rolls of technical skills."}
ego: {name: EGO, title: Ego, cost: 2, maximum: 20, about: "Willpower, for holding out under questioning or fighting on while hurt."}
pre: {name: PRE, title: Presence, cost: 1, maximum: 20, about: "Force of personality. It sets the rolls of social skills, and lets you overawe."}
com: {name: COM, title: Comeliness, cost: 1/2, maximum: 20, about: "Good looks. They can help a Seduction roll."}
pd: {name: PD, title: Physical Defense, cost: 1, maximum: 8, figured: true, about: "Comes off the damage of punches, clubs and falls, but not of blades or bullets."}
ed: {name: ED, title: Energy Defense, cost: 1, maximum: 8, figured: true, about: "Comes off normal damage from fire, electricity and other energy."}
spd: {name: SPD, title: Speed, cost: 10, maximum: 4, figured: true, about: "How many times you act in each 12-second turn of a fight."}
rec: {name: REC, title: Recovery, cost: 2, maximum: 10, figured: true, about: "The STUN and END that you get back each time you catch your breath."}
end: {name: END, title: Endurance, cost: 1/2, maximum: 50, figured: true, about: "Your wind. Running and fighting use it up."}
stun: {name: STUN, title: Stun, cost: 1, maximum: 50, figured: true, about: "How much punishment you can take before you black out."}

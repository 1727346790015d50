# Spycraft Lite, Skills, and the Agent Record Sheet, which marks the skills that armor hampers.
# Where the two disagree, First Aid follows the sheet and Languages the list.
appraise: {name: Appraise, abilities: [int], untrained: true, about: Tell what a thing is worth.}
balance: {name: Balance, abilities: [dex], untrained: true, armor_check: true, about: Stay upright on ledges and moving floors.}
bluff: {name: Bluff, abilities: [cha], untrained: true, about: Lie and be believed.}
boating: {name: Boating, abilities: [dex], untrained: true, about: Handle anything that floats.}
bureaucracy: {name: Bureaucracy, abilities: [cha], untrained: true, about: Get an office to say yes.}
climb: {name: Climb, abilities: [str], untrained: true, armor_check: true, about: "Go up walls, ropes and rock."}
computers: {name: Computers, aliases: [Computer], abilities: [int], untrained: true, about: "Hack, program and repair them."}
concentration: {name: Concentration, abilities: [wis], untrained: true, about: Keep working through pain or chaos.}
craft: {name: Craft, abilities: [int], subject: trade, examples: [carpentry, cooking, gunsmithing, painting, photography, tailoring, welding], about: Make things in one trade.}
cryptography: {name: Cryptography, abilities: [int], about: Make and break ciphers.}
cultures: {name: Cultures, abilities: [wis], about: Know foreign ways and fit in with them.}
demolitions: {name: Demolitions, abilities: [int], about: "Build, plant and defuse bombs."}
diplomacy: {name: Diplomacy, abilities: [cha], untrained: true, about: Win people over honestly.}
disguise: {name: Disguise, abilities: [cha], untrained: true, about: Look like somebody else.}
driver: {name: Driver, aliases: [Drive, Driving], abilities: [dex], untrained: true, about: "Handle cars, bikes and trucks."}
electronics: {name: Electronics, abilities: [int], about: "Mend or beat circuits, alarms and keypads."}
escape_artist: {name: Escape Artist, abilities: [dex], untrained: true, armor_check: true, about: "Wriggle out of ropes, holds and tight spots."}
first_aid: {name: First Aid, abilities: [wis], untrained: true, about: "Treat the dying, the poisoned and the sick."}
forgery: {name: Forgery, abilities: [int], untrained: true, about: "Fake papers, and spot fakes."}
gather_information: {name: Gather Information, abilities: [cha], untrained: true, about: "Ask around, or dig through records."}
handle_animal: {name: Handle Animal, abilities: [cha], about: Ride animals and teach them.}
hide: {name: Hide, abilities: [dex], untrained: true, armor_check: true, about: Go unseen.}
hobby: {name: Hobby, abilities: [wis], subject: pastime, examples: [chess, classic cars, fishing, gambling, jazz, puzzles, wine], about: Be good at one pastime.}
innuendo: {name: Innuendo, abilities: [wis], untrained: true, about: Pass and catch hidden meanings.}
intimidate: {name: Intimidate, abilities: [str, cha], untrained: true, about: "Frighten people, by muscle or by menace."}
jump: {name: Jump, abilities: [str], untrained: true, armor_check: true, about: Leap far or high.}
knowledge: {name: Knowledge, abilities: [int], subject: topic, examples: [art, chemistry, finance, forensics, history, law, organized crime, politics], about: Be an expert on one topic.}
languages: {name: Languages, abilities: [wis], untrained: true, about: Turn out to speak a language when you first meet it.}
listen: {name: Listen, abilities: [wis], untrained: true, about: Hear what you are not meant to.}
mechanics: {name: Mechanics, abilities: [int], about: Mend or jam engines and machinery.}
move_silently: {name: Move Silently, abilities: [dex], untrained: true, armor_check: true, about: Go unheard.}
open_lock: {name: Open Lock, aliases: [Open Locks], abilities: [dex], about: Pick locks and crack safes.}
perform: {name: Perform, abilities: [cha], untrained: true, about: Hold an audience.}
pilot: {name: Pilot, abilities: [dex], about: Handle anything that flies.}
profession: {name: Profession, abilities: [wis], subject: career, examples: [banker, diplomat, doctor, journalist, lawyer, officer, teacher], about: Do one job for a living.}
read_lips: {name: Read Lips, abilities: [int], about: Follow talk that you can only see.}
search: {name: Search, abilities: [int], untrained: true, about: Comb a room or a person for what is hidden.}
sense_motive: {name: Sense Motive, abilities: [wis], untrained: true, about: "Tell when someone lies, and what they want."}
sleight_of_hand: {name: Sleight of Hand, abilities: [dex], armor_check: true, about: Palm things and pick pockets.}
sport: {name: Sport, abilities: [str, dex], untrained: true, armor_check: true, subject: game, examples: [boxing, fencing, football, golf, racing, skiing, tennis], about: Play one game well.}
spot: {name: Spot, abilities: [wis], untrained: true, about: Notice things without looking for them.}
surveillance: {name: Surveillance, abilities: [wis], about: "Run a stakeout, read footage, and know when you are watched."}
survival: {name: Survival, abilities: [wis], about: Live off wild country.}
swim: {name: Swim, abilities: [str], untrained: true, about: Get about in and under water.}
tumble: {name: Tumble, abilities: [dex], armor_check: true, about: Roll with a fall or away from a foe.}
use_rope: {name: Use Rope, abilities: [dex], untrained: true, armor_check: true, about: Tie knots that hold.}

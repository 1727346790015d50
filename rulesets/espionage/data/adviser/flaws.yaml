# Disadvantages. An agent has at most one of each `theme`. `rules_out` names the themes, skills,
# subjects and raised characteristics that would contradict one. In the description, `tell`
# follows "he" or "she", and `look` opens the sentence.

- {name: Psychological Limitation, subject: Never abandons a source, options: [common, irrational], theme: loyalty, weight: 2, tell: "will not abandon a source, whatever Langley says"}
- {name: Psychological Limitation, subject: Always keeps a promise, options: [common], theme: loyalty, tell: has never broken a promise}
- {name: Psychological Limitation, subject: Protects bystanders, options: [common, irrational], theme: mercy, weight: 2, tell: would wreck a mission to save a bystander}
- {name: Psychological Limitation, subject: Code against killing, options: [common, total], theme: mercy, rules_out: [grudge, temper, all rifles, all knives, Demolitions], tell: has sworn never to take a life}
- {name: Psychological Limitation, subject: Overconfidence, options: [very common], theme: nerve, weight: 2, rules_out: [suspicion], tell: has yet to meet odds that looked too long}
- {name: Psychological Limitation, subject: Cannot refuse a dare, options: [common, irrational], theme: nerve, rules_out: [suspicion, fear], tell: cannot refuse a dare}
- {name: Psychological Limitation, subject: Must have a plan, options: [common], theme: nerve, rules_out: [temper], tell: hates to move without a plan and a spare}
- {name: Psychological Limitation, subject: Trusts nobody, options: [very common], theme: suspicion, rules_out: [loyalty, romance], tell: "checks up on {his} own friends"}
- {name: Psychological Limitation, subject: Cannot leave a puzzle alone, options: [common, irrational], theme: curiosity, weight: 2, tell: cannot leave a loose end alone}
- {name: Psychological Limitation, subject: "Vendetta against the {rival} resident", options: [common, irrational], theme: grudge, weight: 2, tell: "blames the {rival} resident for a partner's death"}
- {name: Psychological Limitation, subject: Short temper, options: [common, irrational], theme: temper, rules_out: [Persuasion, Conversation], tell: has two reprimands on file for brawling}
- {name: Psychological Limitation, subject: Resents authority, options: [common], theme: orders, tell: treats orders as opening offers}
- {name: Psychological Limitation, subject: Goes by the book, options: [very common], theme: rulebook, rules_out: [orders, nerve, temper, vice, grudge, loyalty, mercy], tell: follows regulations to the comma}
- {name: Psychological Limitation, subject: Falls in love too easily, options: [common, irrational], theme: romance, tell: falls for exactly the wrong people}
- {name: Psychological Limitation, subject: Expensive tastes, options: [common], theme: vice, tell: lives well beyond a government salary}
- {name: Psychological Limitation, subject: Fear of heights, options: [uncommon, irrational], theme: fear, rules_out: [Climbing, Acrobatics, parachuting, hang gliding, skiing, helicopter, one-engine light plane, all air vehicles], tell: stays well back from any high ledge}
- {name: Psychological Limitation, subject: Claustrophobia, options: [uncommon, total], theme: fear, rules_out: [Contortionist, scuba, "Elevator Repair"], tell: has taken the stairs ever since a week in a cell}
- {name: Psychological Limitation, subject: Fear of deep water, options: [uncommon, irrational], theme: fear, rules_out: [Swimming, scuba, light sailboat, yacht, all water vehicles], tell: will go a long way round to avoid a boat}

- {name: Hunted, subject: "{enemy}", options: [medium group, trained], theme: local enemy, weight: 4, tell: "has been on the death list of the {enemy} since last spring"}
- {name: Hunted, subject: "{enemy}", options: [medium group, 11-, limited reach], theme: local enemy, weight: 2, tell: "changes apartments often to stay ahead of the {enemy}"}
- {name: Hunted, subject: A former partner who defected, options: [one person, trained, 11-], theme: old enemy, weight: 2, tell: is the last witness against a partner who defected}
- {name: Hunted, subject: A ruined arms dealer, options: [small group, trained], theme: old enemy, weight: 2, tell: once ruined an arms dealer who has a long memory}
- {name: Hunted, subject: An investigative reporter, options: [one person, 14-], theme: old enemy, tell: is the missing chapter in a reporter's book on the Agency}
- {name: Monitored, subject: FBI, options: [large group, 8-], theme: watched}
- {name: Monitored, subject: A Senate committee's staff, options: [small group, 11-], theme: watched}

- {name: Dependent NPC, subject: Younger brother, options: [infrequently, normal], theme: family, weight: 2, tell: keeps having to bail out a younger brother}
- {name: Dependent NPC, subject: Young daughter, options: [infrequently, incompetent], theme: family, weight: 2, tell: "is raising a daughter who believes {his} cover story"}
- {name: Dependent NPC, subject: Widowed father, options: [infrequently, normal], theme: family, tell: has a widowed father who visits without warning}
- {name: Dependent NPC, subject: Sister who is a war reporter, options: [occasionally, competent], theme: family, tell: has a sister who reports from all the wrong places}
- {name: Dependent NPC, subject: "Nervous informant in {city}", options: [occasionally, normal], theme: protege, weight: 2, rules_out: [suspicion], tell: is the only person whom one frightened informant trusts}
- {name: Dependent NPC, subject: Retired mentor, options: [occasionally, competent], theme: protege, tell: looks after an old mentor who will not stay retired}

- {name: Distinctive Looks, subject: Scar along the jaw, options: [concealable], theme: looks, weight: 2, rules_out: [COM, Disguise], look: Scarred along the jaw}
- {name: Distinctive Looks, subject: Streak of white hair, options: [concealable], theme: looks, rules_out: [age, Disguise], look: Known by a streak of white hair}
- {name: Distinctive Looks, subject: Eyes of two colors, options: [easily concealable], theme: looks, look: Odd-eyed behind tinted glasses}
- {name: Distinctive Looks, subject: Very tall, options: [not concealable], theme: looks, rules_out: [Disguise, Shadowing, Contortionist], look: A head taller than any crowd}
- {name: Distinctive Looks, subject: Burn-scarred hands, options: [concealable, frightening], theme: looks, rules_out: [COM, Seduction], look: Seldom seen without gloves}

- {name: Physical Limitation, subject: Bad knee, options: [infrequent, great], theme: injury, rules_out: [Running, Acrobatics, Climbing, Breakfall, Martial Arts, parachuting, skiing, skating, Sports Coach], look: Slightly lame in wet weather}
- {name: Physical Limitation, subject: Deaf in one ear, options: [frequent, slight], theme: injury, rules_out: [hearing, Perception, Bugging, Mimicry, Linguist, Sound Engineer], tell: has been deaf in one ear since a car bomb}
- {name: Physical Limitation, subject: Nearsighted without glasses, options: [infrequent, great], theme: injury, weight: 2, rules_out: [sight, Perception, all rifles, all air vehicles, Lip Reading], look: Owlish behind thick glasses}
- {name: Physical Limitation, subject: Recurring malaria, options: [infrequent, great], theme: injury, rules_out: [CON], tell: still gets bouts of malaria from a first tour}

- {name: Age, options: [40+], theme: age, weight: 4}
- {name: Unluck, levels: 1, theme: luck, weight: 3, rules_out: [Luck], tell: is known around the station as a jinx}

# Character Disadvantages. A disadvantage is worth the sum of one option from each of its
# questions. The first option of a question applies when none is given.

age:
  name: Age
  once: true
  keywords: [old, elderly]
  about: Past your prime. STR, CON and BODY get dear sooner; INT, EGO and PRE later.
  questions:
    age:
      label: How old
      # `unconfirmed` names maxima. Only BODY's and PRE's are legible; the figured ones are left alone.
      options:
        - {name: 40+, aliases: ["40"], points: 3, maxima: {str: 15, con: 15, body: 15, int: 25, ego: 25, pre: 25}, unconfirmed: [str, con, int, ego, pd, ed, spd, rec, end, stun]}
        - {name: 60+, aliases: ["60"], points: 5, maxima: {str: 10, con: 10, body: 10, int: 30, ego: 30, pre: 30}, unconfirmed: [str, con, int, ego, pd, ed, spd, rec, end, stun]}

dependent_npc:
  name: Dependent NPC
  aliases: [Dependent, DNPC]
  subject: who depends on you
  examples: [Younger brother, Daughter, Elderly mother, Fiancée, Old mentor]
  keywords: [family, girlfriend, boyfriend, wife, husband, child]
  about: Somebody dear to you who keeps getting into danger.
  questions:
    often:
      label: Gets involved
      options:
        - {name: infrequently, aliases: [infrequent, 8-], label: "infrequently (8-)", points: 3, unconfirmed: [points]}
        - {name: occasionally, aliases: [occasional, 11-], label: "occasionally (11-)", points: 5, unconfirmed: [roll]}
        - {name: frequently, aliases: [frequent, 14-], label: "frequently (14-)", points: 8, unconfirmed: [roll]}
    ability:
      label: Is
      options:
        - {name: competent}
        - {name: normal, points: 3}
        - {name: incompetent, points: 5}

distinctive_looks:
  name: Distinctive Looks
  subject: what stands out
  examples: [Scar across the cheek, Bright red hair, Very tall, Gravelly voice]
  keywords: [appearance, ugly, tattoo]
  about: Something about you that witnesses remember.
  questions:
    hiding:
      label: Hiding it
      options:
        - {name: easily concealable, points: 1, unconfirmed: [points]}
        - {name: concealable, points: 3}
        - {name: not concealable, points: 5, unconfirmed: [points]}
    reaction:
      label: Reaction
      options:
        - {name: "", label: just noticeable}
        - {name: frightening, aliases: [repellent, disgusting, fear, disgust], label: frightening or repellent, doubles: true}

hunted:
  name: Hunted
  subject: who hunts you
  examples: [KGB, Stasi, The Mafia, A former partner]
  keywords: [enemy, wanted]
  about: An enemy is after you, and may turn up in any mission.
  questions:
    size:
      label: Hunter
      options:
        - {name: one person, aliases: [single person], points: 1}
        - {name: small group, label: "small group (under 40)", points: 3}
        - {name: medium group, label: "medium group (50 to 500)", points: 5}
        - {name: large group, label: "large group (over 500)", points: 8}
    training:
      label: Quality
      options:
        - {name: "", label: ordinary}
        - {name: trained, aliases: [well armed, highly trained, advanced weapons], label: trained or well armed, points: 3}
    often:
      label: Turns up
      options:
        - {name: 8-, label: "now and then (8-)"}
        - {name: 11-, aliases: [full time], label: "full time (11-)", points: 3}
        - {name: 14-, aliases: [fanatically, fanatical], label: "fanatically (14-)", points: 5}
    reach:
      label: Reach
      options:
        - {name: "", label: anywhere}
        - {name: limited reach, aliases: [limited area, limited], label: "one area only (a size smaller)", lowers: size}

monitored:
  name: Monitored
  subject: who watches you
  examples: [FBI, MI5, Interpol, Mossad, KGB]
  keywords: [watched, surveillance]
  about: An organization keeps a file on where you go and whom you meet.
  questions:
    size:
      label: Watcher
      options:
        - {name: large group, aliases: [large agency, large], label: large agency, points: 5}
        - {name: medium group, aliases: [medium agency, medium], points: 3, unconfirmed: [points]}
        - {name: small group, aliases: [small agency, small], points: 1, unconfirmed: [points]}
    often:
      label: Watches
      options:
        - {name: 8-, label: "now and then (8-)"}
        - {name: 11-, label: "closely (11-)", points: 3}
        - {name: 14-, label: "constantly (14-)", points: 5}

physical_limitation:
  name: Physical Limitation
  aliases: [Physical Limitations]
  subject: what the trouble is
  examples: [Bad knee, Missing an eye, Deaf in one ear, Needs glasses]
  keywords: [limp, blind, deaf, injury]
  about: An injury or a disability that gets in your way.
  questions:
    often:
      label: Matters
      options:
        - {name: infrequent, aliases: [infrequently], label: infrequently, points: 3}
        - {name: frequent, aliases: [frequently], label: frequently, points: 5}
        - {name: always, aliases: [all the time], points: 8}
    impairment:
      label: Impairs
      options:
        - {name: slight, aliases: [slightly], label: slightly}
        - {name: great, aliases: [greatly], label: greatly, points: 3}
        - {name: full, aliases: [fully], label: fully, points: 5, unconfirmed: [points]}

psychological_limitation:
  name: Psychological Limitation
  aliases: [Psychological Limitations]
  subject: what drives or frightens you
  examples: [Terrific curiosity, Code against killing, Overconfidence, Fear of heights, Hatred of the KGB]
  keywords: [phobia, fear, hatred, honor]
  about: A fear, a hatred or a principle that steers what you do.
  questions:
    often:
      label: Situation is
      options:
        - {name: uncommon, points: 3, unconfirmed: [points]}
        - {name: common, points: 5}
        - {name: very common, points: 8}
    strength:
      label: Reaction
      options:
        - {name: "", label: sways your choices}
        - {name: irrational, aliases: [irrational actions], label: irrational actions, points: 3}
        - {name: total, aliases: [total collapse], label: total collapse, points: 5}

unluck:
  name: Unluck
  aliases: [Unlucky]
  once: true
  per_level: 5
  most: 3
  keywords: [bad luck]
  about: Dice that the GM may call for when all is going well. Each 1 is a mishap.

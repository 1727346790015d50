format: 1
system: espionage
name: Rick Striker
experience: 2
characteristics: {STR: 13, DEX: 14, INT: 13, EGO: 13, PRE: 13, PD: 5, SPD: 3}
packages:
  - Basic
  - Area Assignment
  - Covert Action
skills:
  - {name: Weapon Familiarity, subject: all firearms}
  - {name: Weapon Familiarity, subject: all knives}
  - {name: Weapon Level, subject: all pistols, levels: 1}
  - {name: Martial Arts, subject: Commando Training}
  - {name: Language, subject: German, levels: 4}
  - {name: Science, subject: Military History}
  - {name: Knowledge, subject: CIA, levels: 1}
  - {name: Knowledge, subject: World Politics, levels: 1}
  - {name: City Knowledge, subject: Bonn, levels: 1}
  - {name: Culture Knowledge, subject: Germanic}
  - {name: Area Knowledge, subject: Central Europe}
  - {name: Bureaucratics, familiarity: true}
  - {name: Combat Vehicle Operation, familiarity: true}
  - {name: Demolitions, levels: 2}
  - Stealth
  - Streetwise
  - Bribery
  - Falconry
disadvantages:
  - name: Psychological Limitation
    subject: Terrific curiosity
    options: [common, irrational]
gear:
  - Beretta Mod 92
tracks: {ammo_beretta_mod_92: -1, end: -1, stun: -1}
house_rules:
  base_points: 45
  custom:
    skills:
      - name: Falconry
        id: falconry
notes: "Zażółć gęślą jaźń, Привет, \U0001F3B2\n\t\"quoted\" \\ %s \n null"
portrait: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAUDBAQEAwUEBAQFBQUGBwwIBwcHBw8LCwkMEQ8SEhEPERETFhwXExQaFRERGCEYGh0dHx8fExciJCIeJBweHx7/2wBDAQUFBQcGBw4ICA4eFBEUHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh7/wAARCABQADwDASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD5G+we1H2D2rqfsHtR9g9qAOW+we1H2D2rqfsHtR9g9qAOW+we1H2D2rqfsHtR9g9qAOW+we1H2D2rqfsHtR9g9qAOp+wf7NH2D/ZrqfsHtR9g9qAOW+wf7NH2D/ZrqfsHtR9g9qAOW+wf7NH2D/ZrqfsHtR9g9qAOW+wf7NH2D/ZrqfsHtR9g9qAOp+wf7NH2D/ZrqPsHtR9g9qAOX+wf7NH2D/ZrqPsHtR9g9qAOX+wf7NH2D/ZrqPsHtR9g9qAOX+wf7NH2D/ZrqPsHtR9g9qAOq+we1H2D2rqPsH+zR9g/2aAOX+we1H2D2rqPsH+zR9g/2aAOX+we1H2D2rqPsH+zR9g/2aAOX+we1H2D2rqPsH+zR9g/2aAOp+we1H2D2rqfsH+zR9g/2aAOW+we1H2D2rqfsH+zR9g/2aAOW+we1H2D2rqfsH+zR9g/2aAOW+we1H2D2rqfsH+zR9g/2aAP/9k=

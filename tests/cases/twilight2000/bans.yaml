# What a GM's bans do to a life path.

cases:
  - name: A banned nationality is flagged
    section: Background
    house_rules: {banned: {nationalities: [Turkish]}}
    character: {nationality: Turkish}
    findings: [nationality.barred]

  - name: A banned service has no ROTC
    section: Undergraduate University
    house_rules: {banned: {services: [Navy]}}
    character: {terms: [{career: Undergraduate University, rotc: Navy}]}
    findings: [service.barred]

  - name: A banned career is closed
    section: Career List
    house_rules: {banned: {careers: [Farmer]}}
    character: {terms: [Farmer]}
    findings: [career.barred]

# Cover jobs. Each brings the skill that makes it believable, a garment to hide a gun, and a prop.

reporter: {job: wire-service reporter, skill: "Professional Skill: Reporter", prop: Press card and notebook}
photographer: {job: freelance photographer, skill: "Professional Skill: Photographer", wears: jacket, prop: Nikon with a long lens}
consul: {job: American vice consul, skill: "Professional Skill: Diplomat", prop: Diplomatic passport}
attache: {job: cultural attaché, skill: "Professional Skill: Diplomat", prop: Diplomatic passport}
lecturer: {job: visiting lecturer, skill: "Professional Skill: Teacher", prop: Half-finished manuscript}
translator: {job: conference interpreter, skill: "Professional Skill: Interpreter", prop: Conference pass}
importer: {job: import-export agent, skill: "Professional Skill: Trader", prop: Order book and samples}
banker: {job: trade-credit banker, skill: "Professional Skill: Banker", prop: Letters of credit}
auditor: {job: insurance auditor, skill: "Professional Skill: Accounting", prop: Pocket calculator and ledgers}
art_dealer: {job: art dealer, skill: "Knowledge: Modern Art", prop: Auction catalogues}
wine_buyer: {job: buyer for a hotel chain, skill: "Knowledge: Food and Wine", prop: Company credit card}
travel_writer: {job: guidebook writer, skill: "Professional Skill: Writer", wears: jacket, prop: Annotated street maps}
actor: {job: drama coach, skill: "Professional Skill: Actor", wears: coat, prop: Dog-eared scripts}
lawyer: {job: shipping lawyer, skill: "Professional Skill: Lawyer", prop: Bundle of contracts}
sound_engineer: {job: sound engineer for a film crew, skill: "Professional Skill: Sound Engineer", wears: jacket, prop: Reel-to-reel tape recorder}
telex: {job: telex service engineer, skill: "Professional Skill: Telex Repair", wears: jacket, prop: Overalls and work orders}
computers: {job: office-computer sales engineer, skill: "Professional Skill: Sales", prop: Box of floppy disks}
elevators: {job: elevator inspector, skill: "Professional Skill: Elevator Repair", wears: jacket, prop: Clipboard and service keys}
printer: {job: restorer of rare books, skill: "Professional Skill: Printer", prop: "Loupe, inks and papers"}
laboratory: {job: laboratory-equipment sales agent, skill: "Professional Skill: Sales", prop: Case of sample glassware}
surveyor: {job: pipeline surveyor, skill: "Professional Skill: Surveyor", wears: jacket, prop: Survey maps and compass}
guard: {job: consulate security officer, skill: "Professional Skill: Bodyguard", prop: Consulate pass}
pilot: {job: charter pilot, skill: "Professional Skill: Navigator", wears: jacket, prop: Logbook and charts}
chauffeur: {job: consulate driver, skill: "Professional Skill: Chauffeur", prop: Keys to a gray Mercedes}
rally: {job: auto-parts sales agent, skill: "Knowledge: Motor Racing", wears: jacket, prop: Driving gloves and road atlas}
clinic: {job: medic at the American clinic, skill: "Professional Skill: Medicine", wears: coat, prop: Clinic identity card}
coach: {job: coach at the American school, skill: "Professional Skill: Sports Coach", wears: jacket, prop: Gym bag and stopwatch}
relief: {job: relief-agency doctor, skill: "Professional Skill: Medicine", wears: jacket, prop: Vaccination records}

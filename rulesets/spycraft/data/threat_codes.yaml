# Spycraft Lite, Budget Points and Threat Codes.
yellow: {name: Code Yellow, aliases: [Yellow], budget: 15, about: "Slow, quiet work, with little at stake."}
red: {name: Code Red, aliases: [Red], budget: 25, about: A real enemy and a deadline.}
black: {name: Code Black, aliases: [Black], budget: 35, about: The peace of the world is in the balance.}

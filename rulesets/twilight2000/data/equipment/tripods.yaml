# Tripods. Each weapon names the one that it takes.
tripod_nht: {name: NATO Heavy Tripod, aliases: [NHT, NHT (NATO Heavy Tripod)], price: 350, weight: 22, west: C, east: S, about: "For the M2HB, M214 and Mk-19."}
tripod_nlt: {name: NATO Light Tripod, aliases: [NLT, NLT (NATO Light Tripod)], price: 200, weight: 7, west: C, east: S, about: "For the M60, MG3 and AAT-52."}
tripod_nmt: {name: NATO Medium Tripod, aliases: [NMT, NMT (NATO Medium Tripod)], price: 200, weight: 10, west: S, east: R, about: "For the MAG."}
tripod_phc: {name: Pact Heavy Carriage, aliases: [PHC, PHC (Pact Heavy Carriage)], price: 1000, weight: 100, west: R, east: S, about: "Wheels for the DShK, which count as its tripod."}
tripod_plt: {name: Pact Light Tripod, aliases: [PLT, PLT (Pact Light Tripod)], price: 250, weight: 10, west: S, east: C, about: "For the PK and Vz-59."}
tripod_pmt: {name: Pact Medium Tripod, aliases: [PMT, PMT (Pact Medium Tripod)], price: 300, weight: 12, west: S, east: C, about: "For the AGS-17."}

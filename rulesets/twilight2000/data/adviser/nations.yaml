# How often each turns up, against 1 for any that is not listed. Over half are Americans.

armies: {us: 48, uk: 4, germany: 3, poland: 4, soviet_union: 4, canada: 2}
nationalities: {english: 5, scottish: 2, anglo_canadian: 2, czech: 2, russian: 12, ukrainian: 4, byelorussian: 2}

# The languages of the war in Europe.
studied: {German: 10, Polish: 10, Russian: 8, English: 8, French: 3, Czech: 2, Spanish: 1}
contacts: {polish: 8, german: 8, russian: 4, american: 4, english: 3, czech: 2, french: 2, hungarian: 1, danish: 1, ukrainian: 1}

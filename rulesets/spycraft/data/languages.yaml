# Suggestions of our own. The booklet has no list, and any other can be typed in.
[Arabic, Bengali, Cantonese, Czech, Dutch, English, Farsi, French, German, Greek, Hebrew, Hindi,
 Hungarian, Indonesian, Italian, Japanese, Korean, Mandarin, Pashto, Polish, Portuguese, Russian,
 Serbo-Croatian, Spanish, Swahili, Swedish, Tagalog, Thai, Turkish, Ukrainian, Urdu, Vietnamese]

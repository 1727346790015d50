# The Language List. The groups decide which levels count double, so they are the book's,
# even where a linguist would differ.

english: {name: English, group: Anglic, family: Germanic}
german: {name: German, group: West Germanic, family: Germanic}
dutch: {name: Dutch, group: West Germanic, family: Germanic}
yiddish: {name: Yiddish, group: West Germanic, family: Germanic}
flemish: {name: Flemish, group: West Germanic, family: Germanic}
danish: {name: Danish, group: North Germanic, family: Germanic}
swedish: {name: Swedish, group: North Germanic, family: Germanic}
norwegian: {name: Norwegian, group: North Germanic, family: Germanic}

italian: {name: Italian, group: East Romance, family: Romance}
romanian: {name: Romanian, group: East Romance, family: Romance, eastern_bloc: true}
spanish: {name: Spanish, group: West Romance, family: Romance}
french: {name: French, group: West Romance, family: Romance}
portuguese: {name: Portuguese, group: West Romance, family: Romance}
latin: {name: Latin, group: East and West Romance, also_in: [East Romance, West Romance], family: Romance}

scots_gaelic: {name: Scots Gaelic, group: Goidelic, family: Celtic}
welsh: {name: Welsh, group: Brythonic, family: Celtic}
gaelic: {name: Gaelic, group: Brythonic, family: Celtic}

greek: {name: Greek, group: Greek, family: Greek}

lithuanian: {name: Lithuanian, group: Baltic, family: Balto-Slavic, eastern_bloc: true}
latvian: {name: Latvian, group: Baltic, family: Balto-Slavic, eastern_bloc: true}
russian: {name: Russian, group: East Slavic, family: Balto-Slavic, eastern_bloc: true}
polish: {name: Polish, group: West Slavic, family: Balto-Slavic, eastern_bloc: true}
czech: {name: Czech, group: West Slavic, family: Balto-Slavic, eastern_bloc: true}
slovak: {name: Slovak, group: West Slavic, family: Balto-Slavic, eastern_bloc: true}
serbo_croat: {name: Serbo-Croat, aliases: [Serbo-Croatian], group: South Slavic, family: Balto-Slavic}
bulgarian: {name: Bulgarian, group: South Slavic, family: Balto-Slavic, eastern_bloc: true}
slovenian: {name: Slovenian, group: South Slavic, family: Balto-Slavic}
macedonian: {name: Macedonian, group: South Slavic, family: Balto-Slavic}

albanian: {name: Albanian, group: Albanian, family: Albanian}

armenian: {name: Armenian, group: Armenian, family: Armenian, eastern_bloc: true}

hindi_urdu: {name: Hindi-Urdu, aliases: [Hindi, Urdu], group: Indic, family: Indo-Iranian}
bengali: {name: Bengali, group: Indic, family: Indo-Iranian}
romany: {name: Romany, aliases: [Romani], group: Indic, family: Indo-Iranian}
tajik: {name: Tajik, group: Iranian, family: Indo-Iranian, eastern_bloc: true}
parsi: {name: Parsi, aliases: [Persian, Farsi], group: Iranian, family: Indo-Iranian}

georgian: {name: Georgian, group: South Caucasian, family: Caucasian, eastern_bloc: true}

mandarin: {name: Mandarin, group: Sinitic, family: Sino-Tibetan}
cantonese: {name: Cantonese, group: Sinitic, family: Sino-Tibetan}
thai: {name: Thai, group: Tibeto-Burman, family: Sino-Tibetan}
burmese: {name: Burmese, group: Tibeto-Burman, family: Sino-Tibetan}

arabic: {name: Arabic, group: Semitic, family: Semito-Hamitic}
hebrew: {name: Hebrew, group: Semitic, family: Semito-Hamitic}
berber: {name: Berber, group: Hamitic, family: Semito-Hamitic}
hausa: {name: Hausa, group: Hamitic, family: Semito-Hamitic}

tamil: {name: Tamil, group: Dravidian, family: Dravidian}

japanese: {name: Japanese, group: Japanese, family: Japanese}

turkish: {name: Turkish, group: Turkic, family: Altaic}
azerbaijani: {name: Azerbaijani, group: Turkic, family: Altaic, eastern_bloc: true}
uzbek: {name: Uzbek, group: Turkic, family: Altaic, eastern_bloc: true}
kazakh: {name: Kazakh, group: Turkic, family: Altaic, eastern_bloc: true}
tartar: {name: Tartar, aliases: [Tatar], group: Turkic, family: Altaic, eastern_bloc: true}
chuvash: {name: Chuvash, group: Turkic, family: Altaic, eastern_bloc: true}
kirgiz: {name: Kirgiz, aliases: [Kyrgyz], group: Turkic, family: Altaic, eastern_bloc: true}
turkoman: {name: Turkoman, group: Turkic, family: Altaic, eastern_bloc: true}
hungarian: {name: Hungarian, group: Ugric, family: Altaic, eastern_bloc: true}
finnish: {name: Finnish, group: Finnic, family: Altaic}
estonian: {name: Estonian, group: Finnic, family: Altaic, eastern_bloc: true}
mordvinian: {name: Mordvinian, group: Finnic, family: Altaic, eastern_bloc: true}

vietnamese: {name: Vietnamese, group: Vietnamese, family: Vietnamese}

cambodian: {name: Cambodian, group: Mon-Khmer, family: Mon-Khmer}

korean: {name: Korean, group: Korean, family: Korean}

swahili: {name: Swahili, group: Bantu, family: Bantu}

malay_indonesian: {name: Malay-Indonesian, aliases: [Malay, Indonesian], group: West Malayo-Polynesian, family: Malayo-Polynesian}

maya: {name: Maya, group: South Amerindian, family: Amerindian}
navaho: {name: Navaho, aliases: [Navajo], group: Athabascan, family: Amerindian}
nahuatl: {name: Nahuatl, group: Uto-Aztecan, family: Amerindian}

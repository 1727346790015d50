# What any agent may buy, whatever the role. The notation is that of specialties.yaml.

# Before the packages, so that nothing else stands in for the station's language or the degree.
needs: ["Weapon Familiarity: all firearms", "Language: {language} 3", "Science: {degree}"]

# The family's language, or English for somebody who grew up with another.
upbringing: "Language: {home_language} 3"

likes:
  - "City Knowledge: {city}"
  - "Knowledge: {topic}"
  - "Language: {second_language} 2"
  - [CON 13, BODY 12, EGO 13]
  - [PD 4, PD 5]
  - COM 12
  - [Luck 1, Paramedic, Concealment, Resistance 2]

# For the last few points.
small_change:
  - "City Knowledge: {city} +1"
  - "Area Knowledge: {area}"
  - "Knowledge: {rival}"
  - "Knowledge: {topic} familiarity"
  - "Language: {second_language} 1"
  - "Science: {degree} +1"
  - "Knowledge: World Politics +1"
  - Streetwise familiarity
  - Resistance 1
  - PD 4
  - ED 3

"""Names and a description, which agree with the life as it turned out."""

from rulesets.core.catalogue import spelling
from rulesets.core.character import Profile
from rulesets.core.edits import Op, put
from rulesets.core.wording import capitalized, listed
from rulesets.twilight2000 import war
from rulesets.twilight2000.generator.chance import Chance
from rulesets.twilight2000.generator.tables import Gender, People, the_tables
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES, Career, Nationality

USUAL_PEOPLE = "american"
NAMED_CONTACTS = 3
# How many callings a description has room for, before the war.
CALLINGS = 2


def profile_for(soldier: Soldier, chance: Chance) -> Profile:
    past, gender, portraits = soldier.past, soldier.build.gender, the_tables().portraits
    people = _own_people(soldier)
    # An American's second language is what the family speaks at home.
    tongue = soldier.book.by_name[past.native[-1]].subject
    if people is the_tables().names[USUAL_PEOPLE] and past.native[1:]:
        heritage = the_tables().names.get(spelling(tongue), people)
        people = people.model_copy(update={"family": [_forms(n)[0] for n in heritage.family]})

    look = chance.choice(portraits.looks[max(chance.sample(ATTRIBUTES, 6), key=soldier.score)])
    he, his = ("he", "his") if gender == "male" else ("she", "her")
    habit = chance.choice(portraits.habits).format(his=his)
    home = "" if past.nationality.custom else f" from {chance.choice(people.homes)}"
    description = f"{_story(soldier, home)}. {look}, {he} {habit}."
    return Profile(name=_name(people, gender, chance), description=description)


def contact_names(soldier: Soldier, taken: str, chance: Chance) -> list[Op]:
    """Only a few, which leaves the rest to turn up in play."""
    past, contacts = soldier.past, soldier.contacts
    shares = the_tables().nations
    abroad = [one for one in soldier.book.nationalities if one.army != past.army.id]
    names, ops = {taken}, []
    for contact in chance.sample(contacts, min(NAMED_CONTACTS, len(contacts))):
        people, origin = _own_people(soldier), ""
        if contact.foreign and abroad:
            nation = chance.draw(abroad, lambda one: shares.studied.get(one.native[0], 0))
            people, origin = _people(nation, nation.native[0]), f" ({nation.name})"
        name = _name(people, "female" if chance.one_in(3) else "male", chance)
        if name not in names:
            names.add(name)
            ops.append(put(f"contact_names.{contact.id}", name + origin))
    return ops


def _own_people(soldier: Soldier) -> People:
    past = soldier.past
    return _people(past.nationality, soldier.book.by_name[past.native[0]].subject)


def _people(nationality: Nationality, language: str) -> People:
    names = the_tables().names
    keys = (f"{nationality.id}_{spelling(language)}", nationality.id, spelling(language))
    return next((names[key] for key in keys if key in names), names[USUAL_PEOPLE])


def _forms(family: str) -> list[str]:
    return family.split("/")


def _name(people: People, gender: Gender, chance: Chance) -> str:
    forms = _forms(chance.choice(people.family))
    if gender == "male":
        return f"{chance.choice(people.male)} {forms[0]}"
    return f"{chance.choice(people.female)} {forms[-1]}"


def _story(soldier: Soldier, home: str) -> str:
    """Such as "A farmer from Ohio, drafted as a tanker"."""
    careers, duty = soldier.past.careers, soldier.duty
    peace = careers[:-1] if duty else careers
    worked = [career for career in peace if career.kind != "school"] or peace[-1:]
    *earlier, latest = list(dict.fromkeys(map(_calling, worked)))[-CALLINGS:] or ["a teenager"]
    story = capitalized(f"{latest}{home}")
    if earlier:
        story += f", once {listed(earlier)}"
    if duty:
        kind = "volunteer" if duty is war.VOLUNTEER else duty.id
        call_ups, calling = the_tables().portraits.call_ups, _calling(careers[-1])
        kind = "cadet" if duty is war.NEW_REGULAR else kind
        story += ", " + call_ups[kind].format(calling=calling)
    return story


def _calling(career: Career) -> str:
    return the_tables().portraits.callings.get(career.id) or f"an old hand ({career.name})"

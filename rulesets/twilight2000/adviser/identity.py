"""Names and a description, which agree with the life as it turned out."""

from typing import get_args

from rulesets.core.adviser.brief import Gender, Role
from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.character import Profile
from rulesets.core.edits import Edit, put
from rulesets.core.names import draw_name
from rulesets.core.wording import capitalized
from rulesets.twilight2000 import war
from rulesets.twilight2000.adviser.tables import the_tables
from rulesets.twilight2000.past import YEARS_A_TERM
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES, Career, Nationality

MELTING_POT = "american"
NAMED_CONTACTS = 3
# For a name that sounds like nobody else's.
TRIES = 10


def profile_for(soldier: Soldier, role: Role, chance: Chance) -> Profile:
    past, gender, portraits = soldier.past, soldier.build.gender, the_tables().portraits
    tongues = _tongues(soldier)
    # An American's second language is what the family speaks at home.
    at_home = tongues[-1] if past.nationality.id == MELTING_POT and tongues[1:] else tongues[0]
    name = draw_name(chance, gender, past.nationality.name, at_home).full
    nickname = chance.choice(the_tables().jobs[role].nicknames)

    look = chance.choice(portraits.looks[max(chance.sample(ATTRIBUTES, 6), key=soldier.score)])
    he, his = ("he", "his") if gender == "male" else ("she", "her")
    habit = chance.choice(portraits.habits).format(his=his)
    story = _story(soldier, chance.choice(homes_of(past.nationality, tongues[0])))
    # One that was written sooner would be kept, and be wrong once the life had been lived.
    description = f"{story}. {look}, {he} {habit}." if past.over else ""
    return Profile(name=name, code_name=nickname, description=description)


def contact_names(soldier: Soldier, own_name: str, chance: Chance) -> Edit:
    """Only a few, which leaves the rest to turn up in play."""
    past, named, shares = soldier.past, soldier.build.contact_names, the_tables().nations.contacts
    abroad = [one for one in soldier.book.nationalities if one.army != past.army.id]
    unnamed = [contact for contact in soldier.contacts if contact.id not in named]
    count = min(max(NAMED_CONTACTS - len(named), 0), len(unnamed))

    used, ops = set(" ".join((own_name, *named.values())).split()), []
    for contact in chance.sample(unnamed, count):
        nation, tongue, origin = past.nationality, _tongues(soldier)[0], ""
        if contact.foreign:
            nation = chance.draw(abroad, lambda one: shares.get(one.id, 0))
            tongue, origin = nation.native[0], f" ({nation.name})"
        genders = (chance.choice(get_args(Gender)) for _ in range(TRIES))
        names = (draw_name(chance, gender, nation.name, tongue).full for gender in genders)
        if name := next((name for name in names if used.isdisjoint(name.split())), None):
            used.update(name.split())
            ops.append(put(f"contact_names.{contact.id}", name + origin))
    return tuple(ops)


def _tongues(soldier: Soldier) -> list[str]:
    return [soldier.book.by_name[name].subject for name in soldier.past.native]


def homes_of(nationality: Nationality, language: str) -> tuple[str, ...]:
    homes = the_tables().homes
    keys = (f"{nationality.id}_{spelling(language)}", nationality.id, spelling(language))
    return next(homes[key] for key in keys if key in homes)


def _story(soldier: Soldier, home: str) -> str:
    """Such as "A farmer from Ohio, once a thief, drafted as a tanker"."""
    careers, duty = soldier.past.careers, soldier.duty
    peace = careers[:-1] if duty else careers
    worked = [career for career in peace if career.kind != "school"] or peace[-1:]
    latest, *earlier = [*map(_calling, reversed(worked))] or ["a teenager"]
    wartime = _calling(careers[-1]) if duty else ""
    once = [f"once {calling}" for calling in earlier if calling not in (latest, wartime)]
    parts = [capitalized(f"{latest} from {home}"), *once[:1]]
    if duty:
        kind = {war.VOLUNTEER: "volunteer", war.NEW_REGULAR: "cadet"}.get(duty, duty.id)
        years = YEARS_A_TERM * sum(career.kind == "military" for career in peace)
        parts.append(the_tables().portraits.call_ups[kind].format(calling=wartime, years=years))
    return ", ".join(parts)


def _calling(career: Career) -> str:
    callings = the_tables().portraits.callings
    return callings.get(career.id) or callings[career.kind]

"""Where a Cast Member is from, and a name and a description that agree with the build."""

from functools import cache

from rulesets.core.adviser.brief import Brief, Gender
from rulesets.core.catalogue import Table, load_yaml, spelling
from rulesets.core.chance import Chance, stream
from rulesets.core.character import Profile
from rulesets.core.names import draw_name, gender_of, short_name
from rulesets.unisystem.adviser.professions import anyone, profession_of, professions
from rulesets.unisystem.book import DATA
from rulesets.unisystem.cast_member import CastMember

_PRONOUNS: dict[Gender, str] = {"female": "she", "male": "he"}
_XP_A_YEAR = 8


class Nation(Table):
    language: str
    weight: int = 1
    cities: tuple[str, ...]


class People(Table):
    nations: dict[str, Nation]
    code_names: tuple[str, ...]
    looks: dict[str, tuple[str, ...]]
    pasts: tuple[str, ...]
    habits: tuple[str, ...]


@cache
def people() -> People:
    return People.model_validate(load_yaml(DATA / "adviser" / "people.yaml"))


def _nationality(member: CastMember, brief: Brief, chance: Chance) -> str:
    """Blank for somebody born to a language that none of our nations has."""
    nations, native = people().nations, spelling(member.build.native_language)
    if brief.nationality in nations:
        return brief.nationality
    speakers = [name for name, nation in nations.items() if spelling(nation.language) == native]
    return chance.draw(speakers, lambda name: nations[name].weight) if speakers else ""


def described(member: CastMember, brief: Brief, own_name: str) -> Profile:
    # A stream of its own, so that a seed gives the same person whatever had to be bought.
    chance, stock = stream("identity", brief.seed), people()
    nationality, language = _nationality(member, brief, chance), member.build.native_language
    drawn = chance.choice([brief.gender] if brief.gender else [*_PRONOUNS])
    name = own_name or draw_name(chance, drawn, nationality, language).full
    gender = (brief.gender or gender_of(name, nationality, language)) if own_name else drawn

    today, named = member.today, professions().find(member.build.profession)
    age = chance.randint(26, 38) + min(max(member.type.attributes - 20, 0) * 2, 12)
    age += min(member.build.experience // _XP_A_YEAR, 12)
    home = f"from {chance.choice(stock.nations[nationality].cities)}, " if nationality else ""
    past = chance.choice(named.pasts if named else stock.pasts)
    best = max(profession_of(member).attributes, key=today.levels.__getitem__)
    habits = [habit for skill, habit in anyone().pastimes.items() if today.skills.level_of(skill)]
    habits.append(chance.choice(stock.habits))
    subject = _PRONOUNS[gender] if gender else short_name(name)
    description = (
        f"{name}, {age}, {home}{past}. {chance.choice(stock.looks[best])}, "
        f"{subject} {chance.choice(habits)}."
    )
    return Profile(name=name, code_name=chance.choice(stock.code_names), description=description)

"""An agent in terms that another game can build from."""

from collections.abc import Iterator

from rulesets.core.character import Profile
from rulesets.core.numbers import Number, counted
from rulesets.core.subjects import with_subject
from rulesets.core.summary import (
    Activity,
    Dice,
    Hardiness,
    Language,
    Quality,
    Statistic,
    Summary,
    Training,
)
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.feats import FeatLine
from rulesets.spycraft.skills import CLASS_CAP
from rulesets.spycraft.tables import Ability

# The six classes start with 10 vitality on average, and Constitution 10 gives 10 wounds.
AVERAGE_VITALITY_AND_WOUNDS = 20

QUALITIES: dict[Ability, Quality] = {
    "str": "strength",
    "dex": "agility",
    "con": "health",
    "int": "wits",
    "wis": "will",
    "cha": "charm",
}
SKILLS: dict[str, tuple[Activity, ...]] = {
    "appraise": (),
    "balance": ("tumbling",),
    "bluff": ("persuading",),
    "boating": ("boats",),
    "bureaucracy": ("officialdom",),
    "climb": ("climbing",),
    "computers": ("computers",),
    "concentration": ("enduring pain",),
    "craft": ("a trade",),
    "cryptography": ("codes",),
    "cultures": (),
    "demolitions": ("explosives",),
    "diplomacy": ("persuading", "etiquette"),
    "disguise": ("disguise",),
    "driver": ("cars and trucks", "motorcycles"),
    "electronics": ("electronics", "alarms"),
    "escape_artist": ("escaping bonds",),
    "first_aid": ("first aid",),
    "forgery": ("forgery",),
    "gather_information": ("asking around",),
    "handle_animal": ("riding",),
    "hide": ("sneaking",),
    "hobby": ("a trade",),
    "innuendo": (),
    "intimidate": ("questioning",),
    "jump": (),
    "knowledge": ("a topic",),
    "languages": ("picking up languages",),
    "listen": ("listening",),
    "mechanics": ("machinery",),
    "move_silently": ("sneaking",),
    "open_lock": ("locks",),
    "perform": ("a trade",),
    "pilot": ("any aircraft",),
    "profession": ("a trade",),
    "read_lips": ("reading lips",),
    "search": ("searching",),
    "sense_motive": ("reading people",),
    "sleight_of_hand": ("palming",),
    "sport": ("a trade",),
    "spot": ("spotting",),
    "surveillance": ("surveillance",),
    "survival": ("living off the land",),
    "swim": ("swimming",),
    "tumble": ("tumbling",),
    "use_rope": (),
}
# A subject can say more than its skill does: Hobby (gambling).
SUBJECTS: dict[str, tuple[Activity, ...]] = {
    "biology": ("a science",),
    "chemistry": ("a science",),
    "doctor": ("medicine",),
    "forensics": ("forensics",),
    "gambling": ("gambling",),
    "gunsmithing": ("gun repair",),
    "history": ("a science",),
    "mathematics": ("a science",),
    "physics": ("a science",),
    "psychology": ("a science",),
    "skiing": ("skiing",),
}
FEATS: dict[str, tuple[Activity, ...]] = {
    "blocking_basics": ("blocking",),
    "dodging_basics": ("dodging",),
    "fortunate": ("luck",),
    "holding_basics": ("holding",),
    "kicking_basics": ("kicking",),
    "punching_basics": ("punching",),
    "throwing_basics": ("throwing a foe",),
}
WEAPON_GROUPS: dict[str, tuple[str, tuple[Activity, ...]]] = {
    "melee": ("Melee weapons", ("hand weapons",)),
    "hurled": ("Hurled weapons", ("throwing weapons", "crossbows")),
    "handgun": ("Handguns", ("pistols",)),
    "rifle": ("Rifles", ("long guns", "submachine guns")),
    "tactical": ("Tactical weapons", ()),
    "exotic": ("Exotic weapons", ()),
}


def summary_of(profile: Profile, agent: Agent) -> Summary:
    scores, derived = agent.abilities.scores, agent.derived
    harm = int(derived.vitality.amount + derived.wounds.amount)
    feats = [*agent.feats.lines, *(agent.career.feats if agent.career else ())]
    knacks = (Training(one.label, one.label, _uses(one)) for one in feats if _uses(one))
    return Summary(
        game="Spycraft Lite",
        profile=profile,
        dice=Dice(3, 6),
        statistics=tuple(
            Statistic(agent.book.abilities[ability].name, quality, scores[ability])
            for ability, quality in QUALITIES.items()
        ),
        hardiness=Hardiness("Vitality and wounds", harm, AVERAGE_VITALITY_AND_WOUNDS),
        good_level=CLASS_CAP,
        training=(*_skills(agent), *_weapons(agent), *knacks),
        languages=_languages(agent),
        facts=(*_facts(agent), *(("Feat", one.label) for one in feats if not _uses(one))),
    )


def _uses(feat: FeatLine) -> tuple[Activity, ...]:
    return FEATS.get(feat.entry.id, ()) if feat.entry else ()


def _skills(agent: Agent) -> Iterator[Training]:
    def ranked(name: str, subject: str, ranks: Number, uses: tuple[Activity, ...]) -> Training:
        label = f"{with_subject(name, subject)}, {counted(ranks, 'rank')}"
        return Training(label, subject or name, uses, int(ranks))

    for line in agent.loadout.skills:
        entry, subject, ranks = line.trained.entry, line.trained.subject, line.trained.all_ranks
        if ranks:
            uses = SUBJECTS.get(subject.casefold()) or SKILLS.get(entry.id, ())
            yield ranked(entry.name, subject, ranks, uses)
    yield from (ranked(row.name, row.subject, row.ranks, ()) for row in agent.training.unknown)


def _weapons(agent: Agent) -> Iterator[Training]:
    """There are no weapon skills: the base attack is the level with all that an agent can use."""
    attack = agent.derived.base_attack
    level, figure = int(attack.amount), f"base attack {attack.text}"
    carried = (line.entry.weapon for line in agent.gear if line.entry and line.entry.weapon)
    groups = {group for one in agent.classes for group in one.weapon_groups}
    groups.update(
        one.proficiency for one in carried if one.proficiency and agent.is_proficient(one)
    )
    for group, (name, uses) in WEAPON_GROUPS.items():
        if group in groups:
            yield Training(f"{name}, {figure}", name, uses, level, competent=True)
    if level > 0:
        yield Training(f"Unarmed, {figure}", "Unarmed attacks", ("brawling",), level)


def _languages(agent: Agent) -> tuple[Language, ...]:
    """The build does not mark the native one, so it is the first that the player listed."""
    listed = [row.name for row in agent.build.languages if row.name]
    names = dict.fromkeys([*listed, *agent.languages])
    return tuple(Language(name, native=name in listed[:1]) for name in names)


def _facts(agent: Agent) -> Iterator[tuple[str, str]]:
    build, book, career = agent.build, agent.book, agent.career
    first_class = book.classes.printed_name(build.class_name)
    facts = {
        "Nationality": build.nationality,
        "Department": book.departments.printed_name(build.department),
        "Class": " / ".join(career.classes) if career else first_class,
        "Level": str(agent.level),
        "Experience": agent.experience.text if build.experience else "",
    }
    yield from ((label, text) for label, text in facts.items() if text)
    abilities = {one.id: one.name for one in agent.class_abilities}
    abilities |= {one.entry.id: one.label for one in (career.abilities if career else ())}
    yield from (("Class ability", name) for name in abilities.values())
    # As they were written, since the rules may not have let all of a level's choices count.
    for level, row in enumerate(build.advances, 2):
        choices = row.name, *row.skills, row.feat, row.class_feat, row.option, *row.languages
        yield f"Level {level}", ", ".join(filter(None, choices))
    for line in agent.gear:
        if line.ammunition and line.loads:
            yield f"Ammunition for {line.name}", counted(line.loads, line.ammunition.noun)

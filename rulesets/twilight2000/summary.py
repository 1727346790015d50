"""A character in terms that another game can build from."""

from collections.abc import Iterator

from rulesets.core.character import Profile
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
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import LANGUAGE, Attribute

# With STR 5 and CON 5.
AVERAGE_CHEST = 30
# About what one term of a career teaches of its main skill.
GOOD_LEVEL = 4

QUALITIES: dict[Attribute, Quality] = {
    "str": "strength",
    "agl": "agility",
    "con": "health",
    "int": "wits",
    "edu": "learning",
    "chr": "charm",
}
SKILLS: dict[str, tuple[Activity, ...]] = {
    "acrobatics": ("tumbling",),
    "aircraft_mechanic": ("machinery",),
    "archery": (),
    "armed_martial_arts": ("hand weapons",),
    "autogun": (),
    "biology": ("a science",),
    "chemistry": ("a science",),
    "climbing": ("climbing",),
    "combat_engineer": ("explosives",),
    "computer": ("computers",),
    "construction": ("a trade",),
    "disguise": ("disguise",),
    "early_firearms": ("crossbows",),
    "electronics": ("electronics",),
    "excavation": ("a trade",),
    "farming": ("a trade",),
    "forgery": ("forgery",),
    "forward_observer": (),
    "geology": ("a science",),
    "grenade_launcher": (),
    "ground_vehicle_motorcycle": ("motorcycles",),
    "ground_vehicle_tracked": ("tracked vehicles",),
    "ground_vehicle_wheeled": ("cars and trucks",),
    "gunsmith": ("gun repair",),
    "heavy_artillery": (),
    "heavy_gun": (),
    "hovercraft": ("hovercraft",),
    "instruction": ("a trade",),
    "interrogation": ("questioning",),
    "intrusion": ("locks", "alarms"),
    "leadership": (),
    "machinist": ("a trade",),
    "mechanic": ("machinery",),
    "medical_diagnosis": ("medicine",),
    "medical_surgery": ("a trade",),
    "medical_trauma_aid": ("first aid",),
    "metallurgy": ("a science",),
    "meteorology": ("a science",),
    "navigation": (),
    "observation": ("noticing",),
    "parachute": ("parachuting",),
    "persuasion": ("persuading",),
    "pilot_fixed_wing": ("planes",),
    "pilot_rotary_wing": ("helicopters",),
    "riding": ("riding",),
    "scrounging": (),
    "scuba": ("diving",),
    "small_arms_pistol": ("pistols",),
    "small_arms_rifle": ("long guns", "submachine guns"),
    "small_watercraft": ("boats",),
    "snow_skiing": ("skiing",),
    "stealth": ("sneaking",),
    "survival": ("living off the land",),
    "swimming": ("swimming",),
    "tac_missile": (),
    "thrown_weapon": ("throwing weapons",),
    "tracking": ("tracking",),
    "unarmed_martial_arts": ("military combatives", "brawling"),
    "warhead": (),
}


def summary_of(profile: Profile, soldier: Soldier) -> Summary:
    topped_up = soldier.build.top_up if soldier.build.rolled else {}
    chest = soldier.values["hits.chest"]
    training, languages = [], []
    for line in soldier.skills:
        skill = soldier.book.by_name[line.name]
        subject = skill.subject or skill.name
        if skill.family == LANGUAGE:
            languages.append(Language(subject, line.level, line.name in soldier.past.native))
        else:
            label = f"{line.name} {line.level}"
            training.append(Training(label, subject, SKILLS.get(line.id, ()), line.level))
    first = soldier.book.by_name[soldier.past.native[0]].subject
    return Summary(
        game="Twilight: 2000",
        profile=profile,
        dice=Dice(2, 6, -2),
        statistics=tuple(
            Statistic(name.upper(), quality, soldier.score(name), bool(topped_up.get(name)))
            for name, quality in QUALITIES.items()
        ),
        hardiness=Hardiness(chest.label, int(chest.amount), AVERAGE_CHEST),
        good_level=GOOD_LEVEL,
        training=tuple(training),
        languages=tuple(sorted(languages, key=lambda one: one.name != first)),
        facts=tuple((label, text) for label, text in _facts(soldier) if text),
    )


def _facts(soldier: Soldier) -> Iterator[tuple[str, str]]:
    build = soldier.build
    yield from (("Nationality", build.nationality), ("Gender", build.gender))
    yield from (("Age", str(soldier.age)), ("Birthday", build.birthday))
    for value in (soldier.weight, soldier.rank, soldier.initiative, soldier.rads):
        yield value.label, value.text
    for chapter in soldier.chapters:
        yield chapter.title, ", ".join(filter(None, (chapter.name, chapter.row.specialty)))
    for contact in soldier.contacts:
        name = build.contact_names.get(contact.id)
        yield "Contact", f"{name}, {contact.label}" if name else contact.label
    if build.gold:
        yield "Gold coins", dollars(build.gold)
    for label, earned in (
        ("Experience", build.experience),
        ("Initiative points", build.initiative_points),
        *((f"{row.name} points", row.points) for row in build.skill_points),
    ):
        yield label, str(earned or "")

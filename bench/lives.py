"""A Twilight: 2000 character of ten terms, with equipment and the server's dice, to edit."""

from dataclasses import replace

from bench.measures import Trial
from rulesets.core.edits import step
from rulesets.core.rolling import rolled
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.revising import Revising
from rulesets.twilight2000.ruleset import RULESET
from rulesets.twilight2000.soldier import Soldier
from sheets.character_files import CharacterFile

TERMS, SEED = 10, 1
HOBBIES = ("Archery", "Acrobatics", "Climbing", "Disguise", "Parachute", "Snow Skiing", "Riding")


def veteran() -> CharacterFile:
    """So long a life is too rare to wait for, so its rolls for war are loaded."""
    character = RULESET.generate(SEED, HouseRules(terms_before_war=TERMS - 1))
    soldier = Soldier(character.build)
    soldier.log = character.log
    for term in range(1, TERMS - 1):
        soldier = rolled(soldier, f"term_{term}", lambda sides: sides)
    soldier = rolled(soldier, f"term_{TERMS - 1}", lambda _: 1)
    assert soldier.legal
    assert len(soldier.chapters) == TERMS
    return CharacterFile(replace(character, build=soldier.build, house_rules=None, log=soldier.log))


def last_term_edits(file: CharacterFile) -> list[Trial]:
    """One pick too many, so that the reply carries a finding and its fix."""
    soldier = Soldier(file.character.build)
    chapter = soldier.chapters[-1]
    assert chapter.post
    skills = [soldier.book.by_name[name] for name in chapter.post.career.picks]
    return [
        Trial((step(f"{chapter.place}.picks.{skill.id}", 1),), f"Picked {skill.name}")
        for skill in skills
        if not skill.choices
    ]


def first_term_edits(file: CharacterFile) -> list[Trial]:
    """Another secondary activity, as its preview has it. All ten terms are then lived again."""
    soldier = Soldier(file.character.build)
    chapter = soldier.chapters[0]
    path = f"{chapter.place}.secondary.0"
    return [
        Trial(Revising(soldier, {"term": chapter.row.row, path: hobby}).edit, f"to {hobby}")
        for hobby in HOBBIES
        if hobby not in chapter.row.secondary
    ]

"""A Twilight: 2000 character of ten terms, with equipment and the server's dice, to edit."""

from dataclasses import replace
from pathlib import Path

from bench.measures import Trial
from rulesets.core.dice import Faces
from rulesets.core.dice_log import DiceLog, Die
from rulesets.core.edits import step
from rulesets.twilight2000.revising import Revising
from rulesets.twilight2000.soldier import Soldier
from sheets.character_files import CharacterFile, read_path

TERMS = 10
HOBBIES = ("Archery", "Acrobatics", "Climbing", "Disguise", "Parachute", "Snow Skiing", "Riding")


def veteran() -> CharacterFile:
    """Its dice are taken for the server's own."""
    character = read_path(Path(__file__).with_name("veteran.yaml")).character
    soldier, log = Soldier(character.build), DiceLog({})
    for throw in soldier.throws:
        log = log.extended(throw, len(throw.faces), _giving(throw.faces))
    assert (soldier.legal, len(soldier.chapters)) == (True, TERMS)
    return CharacterFile(replace(character, log=log))


def _giving(faces: Faces) -> Die:
    left = iter(faces)
    return lambda sides: next(left)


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

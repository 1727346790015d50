"""Fixed packages of skills, in which a cascade or a language may be left to the player."""

from rulesets.twilight2000.tables import LANGUAGE, SPECIALTY, Package, Skill
from rulesets.twilight2000.term.chapter import Chapter, Slot


def give_package(chapter: Chapter, package: Package, source: str) -> None:
    past = chapter.past
    for name, levels in package.items():
        skill = past.book.by_name.get(past.specialty if name == SPECIALTY else name)
        if skill and skill.choices:
            skill = _chosen_within(chapter, skill, f"{source}: {skill.name} {levels}")
        if skill:
            chapter.award(skill, levels, source)


def _chosen_within(chapter: Chapter, family: Skill, label: str) -> Skill | None:
    """Where a term asks twice, as for Small Arms, one answer does for both."""
    skills = chapter.past.book.skills
    found = filter(None, map(skills.find, chapter.row.package))
    named = [skill for skill in found if skill.family == family.name and skill.subject]
    earlier = [slot for slot in chapter.slots if slot.field == "package"]
    turn = sum(slot.options == (family.name,) for slot in earlier)
    skill = named[min(turn, len(named) - 1)] if named else chapter.skill_meant(family.name, ())

    chapter.asks.add("package")
    chosen = skill.name if skill else ""
    chapter.slots.append(Slot("package", len(earlier), label, (family.name,), chosen))
    if skill is None:
        message = f"choose the {LANGUAGE.lower()} that this career teaches."
        chapter.flag("warning", "package.unchosen", "package", message)
    return skill


def check_package_choices(chapter: Chapter) -> None:
    if chapter.row.package and "package" in chapter.asks:
        families = [slot.options[0] for slot in chapter.slots if slot.field == "package"]
        for name in dict.fromkeys(chapter.row.package):
            chapter.check_choice("package", chapter.row.package, name, families)

"""Fixed packages of skills, in which a cascade or a language may be left to the player."""

from rulesets.core.wording import clipped, listed
from rulesets.twilight2000.forces import Service
from rulesets.twilight2000.tables import SPECIALTY, Package, Skill
from rulesets.twilight2000.term.chapter import Chapter, Slot
from rulesets.twilight2000.term.training import suggested_language


def give_basic_training(chapter: Chapter, service: Service) -> None:
    """Once in a life."""
    if not chapter.past.trained:
        chapter.past.trained = True
        give_package(chapter, service.basic, "Basic training")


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
    named = _named_in(chapter, family.name)
    earlier = _slots(chapter)
    turn = sum(slot.options == (family.name,) for slot in earlier)
    skill = named[min(turn, len(named) - 1)] if named else chapter.skill_meant(family.name, ())

    chapter.asks.add("package")
    chosen = skill.name if skill else ""
    chapter.slots.append(Slot("package", len(earlier), label, (family.name,), chosen))
    return skill


def _named_in(chapter: Chapter, family: str) -> list[Skill]:
    found = filter(None, map(chapter.past.book.skills.find, chapter.row.package))
    return [skill for skill in found if skill.family == family and skill.subject]


def _slots(chapter: Chapter) -> list[Slot]:
    return [slot for slot in chapter.slots if slot.field == "package"]


def check_package_choices(chapter: Chapter) -> None:
    """Once every package of the term has been given."""
    if "package" not in chapter.asks:
        return
    slots = _slots(chapter)
    used = [slot.chosen for slot in slots]
    families = list(dict.fromkeys(slot.options[0] for slot in slots))
    chapter.check_choices("package", chapter.row.package, families)

    named = (skill.name for family in families for skill in _named_in(chapter, family))
    if spare := [name for name in dict.fromkeys(named) if name not in used]:
        message = f"the package has no choice left for {clipped(listed(spare))}."
        fix = chapter.fix("Clear it", "package", used)
        chapter.flag("warning", "term.idle", "package", message, fix)
    if "" in used:
        language = suggested_language(chapter.past)
        filled = [name or language.name for name in used]
        fix = chapter.fix(f"Make it {language.subject}", "package", filled)
        message = "choose the language that this career teaches."
        chapter.flag("warning", "package.unchosen", "package", message, fix)

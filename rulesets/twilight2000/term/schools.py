"""A term at school: its fixed skills, its degree, and any officer's training on the side."""

from rulesets.core.wording import clipped, listed
from rulesets.twilight2000 import entry
from rulesets.twilight2000.forces import ARMY
from rulesets.twilight2000.past import Obligation
from rulesets.twilight2000.tables import OFFICER_SCHOOLS, Career
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.packages import give_basic_training, give_package


def study(chapter: Chapter, school: Career) -> None:
    past = chapter.past
    if school.officer_training:
        _train_as_officer(chapter, academy=school.officer_training == "academy")
    give_package(chapter, school.package, school.name)
    if school.gives:
        again = school.gives == "masters" and "masters" in past.schooling
        past.schooling |= {"phd" if again else school.gives}
        chapter.events += ["Ph.D." if again else "Master's degree"] * (school.gives == "masters")
    if school.specialties:
        _specialize(chapter, school)


def _train_as_officer(chapter: Chapter, academy: bool) -> None:
    past, field = chapter.past, "service" if academy else "rotc"
    chapter.asks.add(field)
    name = getattr(chapter.row, field)
    if not (name or academy):
        return
    army, schools = past.forces[ARMY], past.army.officer_schools
    service = past.service_named(name) if name else past.forces[(*schools, ARMY)[0]]
    if service is None or service.id not in OFFICER_SCHOOLS:
        names = listed((past.forces[id_].name for id_ in OFFICER_SCHOOLS), "or")
        message = f"officers are trained for the {names}, not for “{clipped(name)}”."
        fix = chapter.fix(f"Make it the {army.name}", field, army.name)
        chapter.flag("error", "service.unknown", field, message, fix)
        service = army
    elif service.id not in schools and (schools or not academy):
        message = f"the house rules have closed the {service.name}'s academy and ROTC."
        label = f"Make it the {past.forces[schools[0]].name}" if academy else "Leave ROTC"
        chapter.flag("error", "service.barred", field, message, chapter.fix(label, field, ""))

    past.owed = Obligation("academy" if academy else "rotc", service)
    if service.id in schools and (instead := entry.owed_service(past)) is not service:
        message = (
            f"no officer's career in the {service.name} is open to you, "
            f"so you will owe your term to the {instead.name}."
        )
        fix = chapter.fix(f"Train for the {instead.name}", field, instead.name)
        chapter.flag("hint", "service.no_career", field, message, *[fix] * (instead.id in schools))
    if academy:
        past.academy = True
        give_basic_training(chapter, service)
    else:
        chapter.events.append(f"{service.name} ROTC")
        chapter.award(past.book.by_name["Leadership"], 1, "ROTC")


def _specialize(chapter: Chapter, school: Career) -> None:
    past, name = chapter.past, chapter.row.specialty
    chapter.asks.add("specialty")
    skill = past.book.skills.find(name)
    if skill and not skill.choices:
        past.specialty = skill.name
        chapter.award(skill, school.specialty_levels, "Specialty")
    if skill and skill.name in school.specialties:
        return
    best = max(school.specialties, key=lambda subject: past.skills.level(subject) or 0)
    fix = chapter.fix(f"Make it {best}", "specialty", best)
    if name:
        message = f"this degree is in {listed(school.specialties, 'or')}, not “{clipped(name)}”."
        chapter.flag("error", "specialty.unknown", "specialty", message, fix)
    else:
        message = "choose the subject of your degree."
        chapter.flag("warning", "specialty.unchosen", "specialty", message, fix)

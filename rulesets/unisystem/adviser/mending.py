"""Blanks that a player left, and what their own choices need beneath them."""

from collections.abc import Iterable, Iterator

from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, Op, add, put
from rulesets.core.subjects import with_subject
from rulesets.unisystem.adviser.professions import Profession, anyone
from rulesets.unisystem.attributes import LOWEST
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.file_form import parted
from rulesets.unisystem.martial_arts import POINTS_A_LEVEL
from rulesets.unisystem.tables import MAX_LEVEL, MoveEntry

# For a trait whose entry suggests no subject, or too few.
_VAGUE = ("old friends", "family", "neighbors")


def attributes(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    return tuple(put(line.place, LOWEST) for line in member.attributes if line.level < LOWEST)


def _subject(name: str, wishes: Iterable[str], others: Iterable[str], taken: set[str]) -> str:
    """One that they do not have yet, and the profession's own if it has one."""
    wished = (subject for wish, subject, _ in map(parted, wishes) if wish == name and subject)
    labels = {one: spelling(with_subject(name, one)) for one in (*wished, *others)}
    subject = next((one for one, label in labels.items() if label not in taken), "")
    taken.add(labels.get(subject, ""))
    return subject


def traits(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    edit, lines = [], member.traits.lines
    taken = {spelling(line.label) for line in lines}
    wishes = *profession.qualities, *profession.drawbacks, *anyone().qualities
    for line in lines:
        if not (entry := line.entry):
            continue
        if entry.needs_subject and not line.row.subject:
            subject = _subject(entry.name, wishes, entry.subjects or _VAGUE, taken)
            edit.append(put(f"{line.place}.subject", subject))
        higher = [level for level in entry.levels if level >= line.row.level >= 0]
        if higher and higher[0] != line.row.level:
            edit.append(put(f"{line.place}.level", higher[0]))
    for power in member.powers:
        edit += [put(f"{power.place}.{one}", 1) for one, level in power.levels.items() if not level]
    return tuple(edit)


def influence(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    """As much as their Pulling Strings need."""
    trial, quality = member, member.book.qualities["influence"]
    for entry in (line.entry for line in member.traits.lines if line.entry):
        if entry.influence > trial.traits.influence_in(entry.sphere) and not quality.barred:
            held = trial.traits.of(quality.id)
            held = [ln for ln in held if spelling(entry.sphere) in ("", spelling(ln.row.subject))]
            sphere = entry.sphere or _subject(
                quality.name, profession.qualities, quality.subjects, set()
            )
            new = add("qualities", name=quality.name, subject=sphere, level=entry.influence)
            trial = trial.after((put(f"{held[0].place}.level", entry.influence) if held else new,))
    return member.edit_to(trial)


def skills(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    edit, lines = [], member.skills.lines
    taken = {spelling(line.label) for line in lines}
    taken.add(spelling(with_subject("Language", member.build.native_language)))
    for line in lines:
        if line.entry and line.entry.types and not line.row.subject:
            subject = _subject(line.name, profession.skills, line.entry.types, taken)
            edit.append(put(f"{line.place}.subject", subject))
        if line.specialties and not line.level:
            edit.append(put(f"{line.place}.level", 1))
    return tuple(edit)


def combos(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    """The moves that they are made of."""
    arts = member.martial_arts
    steps = (step.entry for combo in arts.combos for step in combo.steps)
    moves = dict.fromkeys(one for one in steps if isinstance(one, MoveEntry))
    lacking = (move for move in moves if move.id not in arts.levels and not arts.barred(move))
    return tuple(add("moves", name=move.name) for move in lacking)


def martial_arts(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    """Enough of the skill for their moves and combos, and of Guns (Handgun) for Shoot."""
    arts = member.martial_arts
    if not arts.has_choices:
        return ()
    levels = *(row.level for row, _ in arts.bought), *(len(one.steps) for one in arts.combos)
    needed = max(1, *levels, -(-arts.spent // POINTS_A_LEVEL))
    shoot = arts.rows["shoot"].level if "shoot" in arts.rows else 0
    return (
        *_at_least(member, "Martial Arts", "", needed),
        *_at_least(member, "Guns", "Handgun", shoot),
    )


def _at_least(member: CastMember, name: str, subject: str, level: int) -> Iterator[Op]:
    line, entry = member.skills.find(with_subject(name, subject)), member.book.skills.find(name)
    if entry is None or entry.barred:
        return
    if (line.level if line else 0) < level <= (member.house_rules.highest_skill or MAX_LEVEL):
        new = add("skills", name=name, subject=subject, level=level)
        yield put(f"{line.place}.level", level) if line else new

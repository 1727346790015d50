"""Everything that has levels, of which some were had from the start and the rest bought later."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rulesets.core.edits import Edit, Op, add, put, remove
from rulesets.unisystem import improvement
from rulesets.unisystem.advancement import Purchase
from rulesets.unisystem.attributes import HIGHEST, LOWEST
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.costs import ATTRIBUTE_SCALE
from rulesets.unisystem.powers import RATINGS
from rulesets.unisystem.skills import NATIVE_LEVEL, SkillLine

T = TypeVar("T")


class Ladder(NamedTuple):
    label: str
    pool: str
    # The level at creation, and those that it could have been.
    start: int
    starts: range
    # The advances that took it on from there.
    bought: Sequence[Purchase]
    # A new character's price for a level, and the experience that takes it from one to the next.
    points: Callable[[int], int]
    experience: Callable[[int], int]
    setting: Callable[[int], Op]
    # The name and kind of an advance in it. None for what is only ever moved to the start.
    advance: tuple[str, str] | None = None

    def dearer_by(self, level: int) -> tuple[int, int]:
        """In points and in experience, had it started at this level."""
        steps = range(min(level, self.start), max(level, self.start))
        experience = sum(map(self.experience, steps)) * (1 if level < self.start else -1)
        return self.points(level) - self.points(self.start), experience

    def edit(self, level: int) -> list[Op]:
        name, kind = self.advance or ("", "")
        fewer = [remove(one.place) for one in self.bought[: max(level - self.start, 0)]]
        more = [add("advances", name=name, kind=kind)] * (self.start - level)
        return [self.setting(level), *fewer, *more]

    def within(self, may_make: Callable[[Edit], bool]) -> "Ladder":
        levels = [n for n in self.starts if n == self.start or may_make((*self.edit(n),))]
        return self._replace(starts=range(levels[0], levels[-1] + 1))


def _at(each: int) -> Callable[[int], int]:
    return lambda level: level * each


def _always(result: T) -> Callable[[int], T]:
    return lambda _: result


def _setting(field: str, row: str, is_held: bool, **new: str) -> Callable[[int], Op]:
    def op(level: int) -> Op:
        if not is_held:
            return add(field, level=level, **new)
        return put(f"{field}.{row}.level", level) if level else remove(f"{field}.{row}")

    return op


class Ladders:
    def __init__(self, member: CastMember) -> None:
        self.member, self.today = member, member.today
        self.bought: dict[tuple[str, bool], list[Purchase]] = {}
        for one in member.advancement.purchases:
            if not one.closed:
                is_specialty = one.step.text.startswith("specialty")
                self.bought.setdefault((one.step.label, is_specialty), []).append(one)

    def __iter__(self) -> Iterator[Ladder]:
        """One that training or move points have helped with is left as it is."""
        for part in (self._attributes, self._skills, self._qualities, self._powers, self._moves):
            for ladder in part():
                helped = any(one.training or one.move_points for one in ladder.bought)
                if ladder.start in ladder.starts and len(ladder.starts) > 1 and not helped:
                    yield ladder

    def _span(
        self, label: str, start: int, least: int, most: int
    ) -> tuple[int, range, list[Purchase]]:
        bought = self.bought.get((label, False), [])
        return start, range(min(least, start), min(start + len(bought), most) + 1), bought

    def _attributes(self) -> Iterator[Ladder]:
        for line in self.member.attributes:
            least = self.today.levels[line.id] - self.member.house_rules.attribute_raises
            span = self._span(line.label, line.level, max(least, LOWEST), HIGHEST)
            prices = ATTRIBUTE_SCALE.cost, improvement.to_raise_attribute
            setting = partial(put, line.place)
            yield Ladder(
                line.label, "attributes", *span, *prices, setting, (line.label, "attribute")
            )

    def _skills(self) -> Iterator[Ladder]:
        """Martial Arts sets the move points and Guns (Handgun) caps Shoot, so those stay put."""
        member, held = self.member, {line.place: line for line in self.member.skills.lines}
        handgun = self.today.skills.find("Guns (Handgun)")
        for line in self.today.skills.lines:
            was = held.get(line.place)
            if was:
                yield self._specialties(was)
            if line.identity[0] == "martial_arts":
                continue
            start = was.level if was else NATIVE_LEVEL * line.is_native
            caps = line is handgun and "shoot" in self.today.martial_arts.levels
            least = start if caps else NATIVE_LEVEL if line.is_native else 1
            span = self._span(
                line.label, start, least, member.house_rules.highest_skill or line.level
            )
            prices = line.scale.cost, partial(improvement.to_raise_skill, kind=line.kind)
            new = line.row.model_dump(include={"name", "subject", "kind"})
            setting = _setting("skills", line.row.row, bool(was), **new)
            yield Ladder(line.label, "skills", *span, *prices, setting, (line.label, "skill"))

    def _specialties(self, line: SkillLine) -> Ladder:
        bought = self.bought.get((line.label, True), [])

        def setting(count: int) -> Op:
            named = *line.specialties, *(one.row.specialty for one in bought[:count])
            return put(f"{line.place}.specialty", ", ".join(named))

        span = 0, range(len(bought) * bool(line.level) + 1), bought
        prices = _at(1), _always(improvement.NEW_SPECIALTY)
        return Ladder(f"a specialty in {line.label}", "skills", *span, *prices, setting)

    def _qualities(self) -> Iterator[Ladder]:
        """They cost the same either way, but one bought later leaves Drawback points for skills."""
        held = {line.place: line for line in self.member.traits.qualities}
        for line in self.today.traits.qualities:
            was, by_ones = held.get(line.place), line.levels[-1] == len(line.levels)
            # Pulling Strings rest on Influence, and a row's notes would be lost with it.
            if line.entry and by_ones and line.entry.id != "influence":
                least = int(bool(line.row.notes))
                span = self._span(line.label, was.level if was else 0, least, line.level)
                new = line.row.model_dump(include={"name", "subject"})
                setting = _setting("qualities", line.row.row, bool(was), **new)
                prices = _at(line.each), _always(line.each)
                yield Ladder(
                    line.label, "qualities", *span, *prices, setting, (line.label, "quality")
                )

    def _powers(self) -> Iterator[Ladder]:
        held = {line.place: line for line in self.member.powers}
        raises = improvement.to_raise_strength, improvement.to_raise_art
        for line in self.today.powers:
            if (was := held.get(line.place)) is None:
                buy, span = add("powers", name=line.label), self._span(line.label, 0, 0, 1)
                prices = _at(sum(line.prices.values())), _always(improvement.NEW_POWER)
                yield Ladder(line.label, "powers", *span, *prices, _always(buy))
                continue
            for rating, to_raise in zip(RATINGS, raises, strict=True):
                label, most = (
                    f"{line.label} {rating.capitalize()}",
                    self.member.book.creation.highest_power,
                )
                span = self._span(label, was.levels[rating], 1, most)
                setting, advance = (
                    partial(put, f"{line.place}.{rating}"),
                    (line.label, f"power {rating}"),
                )
                yield Ladder(
                    label, "powers", *span, _at(line.prices[rating]), to_raise, setting, advance
                )

    def _moves(self) -> Iterator[Ladder]:
        arts = self.member.martial_arts
        for move, row in self.today.martial_arts.rows.items():
            entry, was = self.member.book.moves[move], arts.rows.get(move)
            span = self._span(entry.name, was.level if was else 0, 1, arts.cap(entry))
            setting = _setting("moves", row.row, bool(was), name=entry.name)
            prices = _at(1), improvement.to_raise_skill
            yield Ladder(entry.name, "moves", *span, *prices, setting, (entry.name, "move"))

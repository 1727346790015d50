"""Finishing a Cast Member: a profession for the role, and then the advice for that profession."""

from collections.abc import Iterable
from itertools import chain, zip_longest

from rulesets.core.adviser.adviser import Adviser, Finished, Roller
from rulesets.core.adviser.brief import IDENTITY, Brief, Part, Power, Role
from rulesets.core.chance import Chance, stream
from rulesets.core.character import Profile
from rulesets.core.edits import put
from rulesets.core.lines import Block, Line
from rulesets.core.subjects import split_subject
from rulesets.unisystem.adviser.completing import completed, is_complete
from rulesets.unisystem.adviser.people import described, people
from rulesets.unisystem.adviser.professions import Profession, likeness, profession_of, professions
from rulesets.unisystem.adviser.seasoning import seasoned
from rulesets.unisystem.adviser.thrift import economized
from rulesets.unisystem.build import TRAIT_LISTS, Build
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.checks.basics import nearest_types

_BLANK = Build()
_EXPERIENCE = {"new": 0, "seasoned": 25, "elite": 50}
# How many of a role's skills join those of a profession that has another role.
_BORROWED = 3
_SECONDARY = ("derived.life", "derived.endurance", "derived.speed", "derived.essence")


class CastAdviser(Adviser[CastMember]):
    parts = (
        Part(
            "profession",
            "Type and profession",
            ("type", "profession", "native_language"),
            ("attributes", "traits", "skills", IDENTITY.id),
        ),
        Part("attributes", "Attributes", ("attributes",)),
        Part("traits", "Qualities, Drawbacks and powers", (*TRAIT_LISTS, "powers")),
        Part(
            "skills",
            "Skills and training",
            ("skills", "core_moves", "moves", "combos", "advances"),
            ("gear",),
        ),
        Part("gear", "Gear", ("gear", "tools")),
    )

    def finish(
        self, brief: Brief, profile: Profile, roll: Roller[CastMember]
    ) -> Finished[CastMember]:
        member, chance = self.evaluation, stream("cast member", brief.seed)
        is_open = not is_complete(member)
        may_choose = is_open and "profession" not in brief.locked
        if may_choose:
            member = _of_an_allowed_type(member)
        may_awaken = may_choose and _may_awaken(member, brief)
        profession = _profession(member, brief.role, chance, may_awaken=may_awaken)
        if may_choose:
            member = _introduced(member, profession, brief, may_awaken=may_awaken)
        # Somebody who was finished already is saving up.
        may_train = is_open and "skills" not in brief.locked

        def spend(member: CastMember) -> CastMember:
            member = completed(member, profession, chance, brief.locked)
            return seasoned(member, profession, chance) if may_train else member

        member = spend(member)
        if may_train:
            member = economized(member, self.evaluation, self.locked_fields(brief), spend)
        return Finished(member, described(member, brief, profile.name))

    @property
    def suited_role(self) -> Role | None:
        member = self.evaluation
        profession = profession_of(member)
        is_named = professions().find(member.build.profession)
        is_like = any(map(member.skills.level_of, profession.skills))
        return profession.role if is_named or is_like else None

    @property
    def nationalities(self) -> tuple[str, ...]:
        return tuple(people().nations)

    @property
    def powers(self) -> tuple[Power, ...]:
        usual, veteran = self._blank.type.name, self.evaluation.book.types["veteran"]
        powers = (
            Power("new", "New", f"The {usual} type"),
            Power("seasoned", "Seasoned", f"{usual}, with {_EXPERIENCE['seasoned']} experience"),
        )
        elite = Power("elite", "Elite", f"{veteran.name}, with {_EXPERIENCE['elite']} experience")
        return powers if veteran.barred else (*powers, elite)

    @property
    def _blank(self) -> CastMember:
        return _of_an_allowed_type(CastMember(_BLANK, self.evaluation.house_rules))

    def at_power(self, power: Power) -> CastMember:
        blank = self._blank
        blank.log = self.evaluation.log
        kind = blank.book.types["veteran"] if power.id == "elite" else blank.type
        return blank.after((put("type", kind.name), put("experience", _EXPERIENCE[power.id])))

    def lines(self, part: Part, blocks: Iterable[Block]) -> list[Line]:
        """Levels are shown as experience has left them, so its purchases need no lines."""
        every = [line for block in blocks for line in block.lines]
        own = super().lines(part, [Block("", every)])
        extra = {"attributes": _SECONDARY, "skills": ("derived.skills.", "derived.moves.")}
        derived = [line for line in every if line.place.startswith(extra.get(part.id, ()))]
        return [line for line in own if not line.place.startswith("advances.")] + derived


def _of_an_allowed_type(member: CastMember) -> CastMember:
    """A banned type gives way only if it is the one that every character starts with."""
    if member.type.barred and member.build.type == _BLANK.type:
        for kind in nearest_types(member):
            return member.after((put("type", kind.name),))
    return member


def _may_awaken(member: CastMember, brief: Brief) -> bool:
    """Whether they could still become Talented, the psychic's equal of Heroic."""
    is_untouched = member.build.model_copy(update={"experience": 0, "profession": ""}) == _BLANK
    talented = member.book.types["talented"]
    has_powers = bool(member.house_rules.own_entries or len(member.book.powers))
    return is_untouched and has_powers and not (talented.barred or brief.locked - {IDENTITY.id})


def _profession(member: CastMember, role: Role, chance: Chance, *, may_awaken: bool) -> Profession:
    """The one to aim for. One that they have named outranks the role, but learns its skills."""

    def fitness(one: Profession) -> int:
        entries = (member.book.skills.find(split_subject(label)[0]) for label in one.skills[:2])
        if any(entry and entry.barred for entry in entries):
            return 0
        if member.type.powers:
            return one.weight + 8 * one.uncanny
        return one.weight * (one.id != "psychic" or may_awaken)

    suitable = [*chance.in_turn((one for one in professions() if one.role == role), fitness)]
    drawn = suitable[0]
    if member.build.skills:
        drawn = max(suitable, key=lambda one: (bool(fitness(one)), likeness(member, one)))
    named = professions().find(member.build.profession)
    if named is None or named.role == role:
        return named or drawn
    mixed = chain.from_iterable(zip_longest(drawn.skills[:_BORROWED], named.skills))
    skills = tuple(dict.fromkeys(filter(None, mixed)))
    return named.model_copy(update={"skills": skills, "tools": named.tools | drawn.tools})


def _introduced(
    member: CastMember, profession: Profession, brief: Brief, *, may_awaken: bool
) -> CastMember:
    build, edit = member.build, []
    if may_awaken and profession.id == "psychic":
        edit.append(put("type", member.book.types["talented"].name))
    cost = member.book.creation.profession_cost
    is_affordable = "traits" not in brief.locked and cost <= member.points.left("qualities")
    if not build.profession and (is_affordable or not cost):
        edit.append(put("profession", profession.name))
    nation = people().nations.get(brief.nationality)
    # A language that they have paid for would become free, and leave its points unspent.
    is_unchosen = build.native_language == _BLANK.native_language and not any(
        line.identity[0] == "language" for line in member.skills.lines
    )
    if nation and is_unchosen:
        edit.append(put("native_language", nation.language))
    return member.after(tuple(edit))

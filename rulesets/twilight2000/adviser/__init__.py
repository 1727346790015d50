"""Finishing a Twilight: 2000 character, who lives one life with honest dice."""

from collections.abc import Iterable

from rulesets.core.adviser.adviser import Adviser, Finished, Roller
from rulesets.core.adviser.brief import IDENTITY, Brief, Part, Power, Role
from rulesets.core.chance import Chance, stream
from rulesets.core.character import Profile
from rulesets.core.edits import Document
from rulesets.core.lines import Block, Line
from rulesets.twilight2000.adviser import kit, seasoning, youth
from rulesets.twilight2000.adviser.aptitude import suited_role
from rulesets.twilight2000.adviser.identity import contact_names, profile_for
from rulesets.twilight2000.adviser.life import Life
from rulesets.twilight2000.adviser.trials import edited
from rulesets.twilight2000.soldier import Soldier

GEAR = Part("gear", "Equipment", kit.FIELDS)
# The description tells the life, and the name goes with the nation.
LIFE = Part(
    "life", "Life path", ("terms", "dice", "advances", "contact_names"), (GEAR.id, IDENTITY.id)
)
YOUTH = Part("youth", "Youth", youth.FIELDS, (LIFE.id,))
# The places of the figures that show how a life turned out.
OUTCOMES = ("rank", "age", "initiative")


class Recruiter(Adviser[Soldier]):
    parts = (YOUTH, LIFE, GEAR)

    def finish(self, brief: Brief, profile: Profile, roll: Roller[Soldier]) -> Finished[Soldier]:
        start, life = self.evaluation, Life(self.evaluation, brief, roll)
        if YOUTH.id not in brief.locked:
            life.grow_up(profile.name)
        if LIFE.id not in brief.locked:
            life.live()
        elif YOUTH.id not in brief.locked:
            life.roll_languages()
        soldier = life.soldier
        drawn = Recruiter(soldier).introduced(brief, profile)
        if not soldier.past.over:
            return Finished(soldier, drawn)

        # Experience may be saved and contacts left unnamed, so a finished life keeps its own.
        if not (start.finished or LIFE.id in brief.locked):
            if soldier.build.experience or soldier.build.initiative_points:
                tastes = life.tastes(life.concept(with_points=False), "experience")
                soldier = edited(soldier, *seasoning.advances(soldier, tastes))
            names = contact_names(
                soldier, profile.name or drawn.name, stream("contacts", brief.seed)
            )
            soldier = edited(soldier, *names)
        only_gear = {YOUTH.id, LIFE.id} <= brief.locked
        is_equipped = start.finished and start.build.gear and not only_gear
        if not (is_equipped or GEAR.id in brief.locked):
            soldier = kit.equipped(soldier, brief.role, stream("gear", brief.seed))
        return Finished(soldier, drawn)

    def introduced(self, brief: Brief, profile: Profile) -> Profile:
        return profile_for(self.evaluation, brief.role, stream("identity", brief.seed))

    def alike(self, brief: Brief) -> Brief:
        build = self.evaluation.build
        return brief._replace(
            nationality=brief.nationality or build.nationality, gender=brief.gender or build.gender
        )

    def comrade(self, chance: Chance) -> str:
        return youth.comrade(self.evaluation.book, chance).name

    @property
    def suited_role(self) -> Role | None:
        return suited_role(self.evaluation)

    @property
    def nationalities(self) -> tuple[str, ...]:
        return tuple(sorted(n.name for n in self.evaluation.book.nationalities if not n.barred))

    @property
    def powers(self) -> tuple[Power, ...]:
        return seasoning.POWERS

    def at_power(self, power: Power) -> Soldier:
        return self.evaluation.after(seasoning.earning(power))

    def restored(self, part: Part, document: Document, source: Document) -> Document:
        """The youth's dice go with its choices, and stay where those are the same.

        So a youth that is locked before its dice have fallen can still have them rolled.
        """
        restored = super().restored(part, document, source)
        if part is GEAR or (part is YOUTH and restored == document):
            return restored
        early, late = (source, document) if part is YOUTH else (document, source)
        dice = {key: faces for key, faces in early["dice"].items() if key in youth.DICE}
        dice |= {key: faces for key, faces in late["dice"].items() if key not in youth.DICE}
        return restored | {"dice": dice}

    def lines(self, part: Part, blocks: Iterable[Block]) -> list[Line]:
        """For the life, its careers and what came of them, rather than each choice."""
        if part is GEAR and not (self.evaluation.past.over or self.evaluation.build.gear):
            # What an army issues is not known until the life is over.
            return []
        if part is LIFE and not self.evaluation.chapters:
            return []
        if part is not LIFE:
            unrolled = {f"attributes.{t.purpose}" for t in self.evaluation.throws if t.lacking}
            return [line for line in super().lines(part, blocks) if line.place not in unrolled]
        return [line for block in blocks for line in block.lines if _tells_the_life(line)]


def _tells_the_life(line: Line) -> bool:
    field = line.place.partition(".")[0]
    if field == "terms":
        return line.place.endswith((".name", ".events"))
    shown = field in (*OUTCOMES, "skills", "contact_names")
    return shown and line.text not in ("0", "—")

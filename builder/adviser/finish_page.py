"""What "Finish it for me" shows, from the answers on its own form. Nothing here is saved."""

from functools import cached_property
from random import Random
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import QueryDict

from builder.adviser.advice import Advice, check_may_roll, fingerprint
from builder.adviser.menus import new_seed, picked, seed_in
from builder.characters import locks
from builder.characters.access import Access
from builder.review.approvals import waivers_of
from rulesets.core.adviser.brief import GENDERS, IDENTITY, IDENTITY_FIELDS, ROLES, Brief, Part
from rulesets.core.adviser.finishing import Consultation, Proposal
from rulesets.core.findings import Finding
from rulesets.core.lines import Line, figures
from sheets.standing import unwaived, waived

# What is to become of the player's own choices in a part.
TREATMENTS = {
    "add": "Keep and add to them",
    "only": "Keep and add nothing",
    "replace": "Replace them",
}


class Card(NamedTuple):
    part: Part
    # Each with whether it is the adviser's doing.
    lines: list[tuple[Line, bool]]
    dropped: list[str]
    # Empty if the player has chosen nothing here.
    treatment: str
    locked: bool


class FinishPage:
    def __init__(self, access: Access, answers: QueryDict) -> None:
        self.access, self.character = access, access.character
        self.own = self.character.version()
        self.ruleset = self.own.ruleset
        earlier = Advice.opened(answers.get("advice", ""), self.character)
        self.shown = earlier.document if earlier else self.own.document
        untouched = Consultation(self.own)
        self.parts, ids = untouched.parts, [part.id for part in untouched.parts]
        self.locked = set(ids) & set(answers.getlist("lock")) if earlier else set()
        self.treatments = {
            part.id: picked(answers, f"own-{part.id}", TREATMENTS) or "add"
            for part in self.parts
            if untouched.has_choices(part)
        }
        self.rerolled = picked(answers, "reroll", ids) if earlier else None
        if replaced := picked(answers, "replace", ids):
            self._replace({replaced})
        if self.rerolled:
            self.locked.discard(self.rerolled)
            part = self.parts[ids.index(self.rerolled)]
            # Where the adviser has added nothing, it is the player's own that they want rid of.
            if not untouched.differs(part, self.shown, self.own.document):
                self._replace(untouched.with_followers(part.id) - self.locked)
        # What was shown of a part is no guide once its own choices are to be treated otherwise.
        turned = self._treated("replace") ^ set(earlier.replaced) if earlier else set()
        self.locked -= turned
        unfinished = self.locked - self._treated("only") if earlier and earlier.waits_for else ()
        self.consulted = Consultation(self.own, self._treated("replace"), unfinished)
        self.nationalities = untouched.adviser.nationalities

        seed = new_seed() if "reroll" in answers else seed_in(answers)
        any_role = Random(seed).choice([*ROLES])
        role = picked(answers, "role", ROLES) or untouched.adviser.suited_role
        self.waivers = waivers_of(self.character)
        excused = waived(self.own.evaluation.findings, self.waivers)
        self.brief = Brief(
            role or any_role,
            seed,
            picked(answers, "nationality", self.nationalities) or "",
            picked(answers, "gender", GENDERS),
            frozenset(self.locked | self._treated("only")),
            waived=frozenset((finding.code, finding.place) for finding, _ in excused),
        )
        afresh = turned | self._treated("only")
        self.shown = self.consulted.restored(afresh, self.shown, self.consulted.kept)

    def _replace(self, ids: set[str]) -> None:
        self.locked -= ids
        self.treatments |= dict.fromkeys(ids & self.treatments.keys(), "replace")

    def _treated(self, treatment: str) -> set[str]:
        return {part for part, chosen in self.treatments.items() if chosen == treatment}

    @cached_property
    def proposal(self) -> Proposal:
        if self.rerolled:
            return self.consulted.reroll(self.rerolled, self.brief, self.shown)
        return self.consulted.draw(self.brief, self.shown)

    @property
    def advice(self) -> str:
        # A lock keeps what is shown, but must not stop a life that the dice have yet to go on with.
        brief = self.brief._replace(locked=frozenset(self._treated("only")))
        version, waits_for = self.proposal
        replaced = sorted(self._treated("replace"))
        advice = Advice(fingerprint(self.character), version.document, brief, waits_for, replaced)
        return advice.sealed(self.character)

    @property
    def changes_anything(self) -> bool:
        return bool(self.proposal.waits_for) or self.proposal.version.document != self.own.document

    @cached_property
    def errors(self) -> list[Finding]:
        return unwaived(self.proposal.errors, self.waivers)

    @property
    def warnings(self) -> list[Finding]:
        findings = () if self.proposal.waits_for else self.proposal.version.evaluation.findings
        return [finding for finding in findings if finding.severity == "warning"]

    @cached_property
    def clash(self) -> list[Part]:
        return self.consulted.clash(self.brief, self.shown) if self.errors else []

    @cached_property
    def refusal(self) -> str:
        """Why the campaign would not let the player take this."""
        version, waits_for = self.proposal
        try:
            locks.going_back(self.access, False, self.own, version)
            if waits_for:
                check_may_roll(self.character, version, waits_for)
        except PermissionDenied as refusal:
            return str(refusal)
        return ""

    @property
    def dice_stand(self) -> bool:
        held = self.character.campaign_id and not self.access.is_gm
        return bool(held) and self.own.evaluation.locks_dice

    @property
    def glance(self) -> list[tuple[str, str]]:
        return [(value.label, value.text) for value in self.proposal.version.evaluation.glance]

    @property
    def _identity_dropped(self) -> list[str]:
        own, drawn = vars(self.own.profile), vars(self.proposal.version.profile)
        lost = (field for field in IDENTITY_FIELDS if own[field] not in ("", drawn[field]))
        words = {"name": f"name ({own['name']})", "code_name": self.ruleset.alias.lower()}
        return [words.get(field, field) for field in lost]

    @property
    def cards(self) -> list[Card]:
        sides = self.own.evaluation, self.proposal.version.evaluation
        (old, new), advisers = map(self.ruleset.blocks, sides), [*map(self.ruleset.adviser, sides)]
        was, now = figures(old), figures(new)

        def card(part: Part) -> Card:
            before, after = (
                [] if part is IDENTITY else adviser.lines(part, blocks)
                for adviser, blocks in zip(advisers, (old, new), strict=True)
            )
            lines = [(line, was.get(line.place) != now.get(line.place)) for line in after]
            treatment, labels = self.treatments.get(part.id, ""), {line.label for line in after}
            dropped = [line.label for line in before if line.label not in labels]
            if part is IDENTITY:
                dropped = self._identity_dropped
            gone = dropped if treatment == "replace" else []
            return Card(part, lines, gone, treatment, part.id in self.locked)

        return [card(part) for part in self.parts]

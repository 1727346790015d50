"""Making an edit to a whole character, and saying afterwards what it did."""

from typing import Any, NamedTuple

from rulesets.core.awards import AnyAwards
from rulesets.core.changes import Change, diff, overlap
from rulesets.core.character import Character, Profile, dump
from rulesets.core.dice import Throw
from rulesets.core.dice_log import DiceLog, Die
from rulesets.core.edits import Document, Edit, apply_ops, row_ids
from rulesets.core.evaluation import Evaluation, validated
from rulesets.core.findings import Finding, by_severity
from rulesets.core.house_rules import HouseRules
from rulesets.core.lines import Block, Comparison, compare, figures
from rulesets.core.offers import Offer
from rulesets.core.play import AnyPlay
from rulesets.core.rolling import rolled
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.values import Value
from rulesets.core.wording import capitalized, clipped

PHRASES_IN_A_SUMMARY = 3


class Version(NamedTuple):
    """A character at one moment, with the evaluation of its build, and of its play over that."""

    ruleset: AnyRuleset
    profile: Profile
    evaluation: Evaluation[Any]
    house_rules: HouseRules | None
    play: AnyPlay

    @classmethod
    def of(cls, ruleset: AnyRuleset, character: Character[Any]) -> "Version":
        evaluation = ruleset.evaluate(character.build, character.house_rules)
        evaluation.log = character.log
        play = ruleset.play(character.play or ruleset.play.state_type(), evaluation)
        return cls(ruleset, character.profile, evaluation, character.house_rules, play)

    def with_document(self, document: Document, log: DiceLog | None = None) -> "Version":
        """Under the same house rules, and with the same dice unless others are given."""
        character = self.ruleset.load(document, self.house_rules, log or self.evaluation.log)
        return Version.of(self.ruleset, character)

    @property
    def character(self) -> Character[Any]:
        build, log, state = self.evaluation.build, self.evaluation.log, self.play.build
        return Character(self.ruleset.system, self.profile, build, self.house_rules, log, state)

    @property
    def document(self) -> Document:
        state = self.play.document
        return {"profile": dict(vars(self.profile)), **self.evaluation.document, **state}

    @property
    def parts(self) -> tuple[Evaluation[Any], ...]:
        return self.evaluation, self.play

    @property
    def findings(self) -> list[Finding]:
        """Those in play too. An approval is of the build, and heeds only the evaluation's."""
        return by_severity(finding for part in self.parts for finding in part.findings)

    @property
    def throws(self) -> list[Throw]:
        return [throw for part in self.parts for throw in part.throws]

    @property
    def legal(self) -> bool:
        return all(part.legal for part in self.parts)

    def value(self, key: str) -> Value | None:
        return next((part.values[key] for part in self.parts if key in part.values), None)

    @property
    def awards(self) -> AnyAwards:
        return self.ruleset.awards(self.evaluation)

    def blocks(self) -> list[Block]:
        return [*self.ruleset.blocks(self.evaluation), *self.play.blocks()]

    def offers(self, catalogue: str, query: str) -> list[Offer]:
        if catalogue in self.play.catalogues:
            return self.play.offers(catalogue, query)
        return self.ruleset.offers(catalogue, query, self.evaluation)

    def plain(self, edit: Edit) -> Edit:
        """The edit with its actions and steps turned into puts, adds and removes."""
        to_play = tuple(op for op in edit if self.ruleset.in_play(op.path))
        if not to_play:
            return self.evaluation.plain(edit)
        others = tuple(op for op in edit if op not in to_play)
        return (*self.evaluation.plain(others), *self.play.plain(to_play))

    def after(self, edit: Edit, revision: int) -> "Version":
        to_profile = tuple(op for op in edit if _in_profile(op.path))
        to_play = tuple(op for op in edit if self.ruleset.in_play(op.path))
        to_build = tuple(op for op in edit if not (_in_profile(op.path) or op in to_play))
        profile, evaluation, play = self.profile, self.evaluation, self.play
        if to_profile:
            edited = apply_ops({"profile": dump(profile)}, to_profile, row_ids(revision))
            profile = validated(Profile, edited["profile"])
        if to_build:
            evaluation = evaluation.after(to_build, revision)
            play = play.over(evaluation)
        if to_play:
            play = play.after(to_play, revision)
        return self._replace(profile=profile, evaluation=evaluation, play=play)

    def rolled(self, occasion: str, die: Die) -> "Version":
        """With all the dice of one occasion. The build and its play share one log."""
        evaluation, play = self.evaluation, self.play
        if any(throw.occasion.id == occasion for throw in play.throws):
            play, evaluation = rolled(play, occasion, die), evaluation.after(())
            evaluation.log = play.log
        else:
            evaluation = rolled(evaluation, occasion, die)
        return self._replace(evaluation=evaluation, play=play.over(evaluation))

    def price_words(self, after: "Version") -> str:
        """What it costs to become `after`, or nothing if that is free."""
        if self.play.build is not after.play.build:
            prices = (
                self.evaluation.price_words(after.evaluation),
                self.play.price_words(after.play),
            )
            return ", ".join(filter(None, prices))
        return self.evaluation.price_words(after.evaluation)

    def field_at(self, path: str) -> tuple[str, str]:
        """A field's name and present value, as a player would put them."""
        if self.ruleset.in_play(path):
            return self.play.field_at(path)
        if not _in_profile(path):
            return self.ruleset.field_at(path, self.evaluation)
        value = getattr(self.profile, path.partition(".")[2])
        if path == "profile.portrait":
            value = "a picture" if value else "no picture"
        return capitalized(_profile_label(path, self.ruleset)), value


def compare_versions(before: Version, after: Version) -> Comparison:
    """Their play is left out unless it differs, since a GM asks what the build has become."""
    if before.play.build != after.play.build:
        old, new = figures(before.blocks()), figures(after.blocks())
    else:
        old, new = (figures(one.ruleset.blocks(one.evaluation)) for one in (before, after))
    return compare(old, new, (before.document, after.document))


def summarize(before: Version, after: Version, edit: Edit) -> str:
    """A line for the history, 'Bought Stealth, 5 pts', without what the edit only carried along."""
    changes = diff(before.document, after.document)
    asked_for = [c for op in edit for c in changes if overlap(op.path, c.path)] or changes
    said = {_phrase(change, before, after): change.path.partition(".")[0] for change in asked_for}
    phrases = list(said) if len(said) <= PHRASES_IN_A_SUMMARY else _gathered(said)
    line = "; ".join(phrases[:1] + [_continued(phrase) for phrase in phrases[1:]])
    price = before.price_words(after)
    return f"{line}, {price}" if price else line


def _gathered(said: dict[str, str]) -> list[str]:
    """'Bought 6 skills' for six purchases. Each phrase comes with the part that it is about."""
    groups: dict[tuple[str, str], list[str]] = {}
    for phrase, part in said.items():
        groups.setdefault((phrase.partition(" ")[0], part), []).append(phrase)
    phrases: list[str] = []
    for (verb, part), alike in groups.items():
        if len(alike) <= (1 if phrases else 2):
            phrases += alike
        elif part.endswith("s"):
            phrases.append(f"{verb} {len(alike)} {part}")
        elif part.endswith("gear"):
            phrases.append(f"{verb} {len(alike)} pieces of gear")
        else:
            phrases.append(f"Made {len(alike)} changes to the {part}")
    return phrases


def _continued(phrase: str) -> str:
    return phrase[:1].lower() + phrase[1:]


def _phrase(change: Change, before: Version, after: Version) -> str:
    if after.ruleset.in_play(change.path):
        return after.play.describe(change, before.play)
    if not _in_profile(change.path):
        return after.ruleset.describe(change, before.evaluation, after.evaluation)
    label = _profile_label(change.path, after.ruleset)
    if not change.after:
        return f"Cleared the {label}"
    if change.path == "profile.portrait":
        return "Changed the portrait"
    if change.path in ("profile.notes", "profile.private_notes", "profile.description"):
        return f"Edited the {label}"
    return f"Set the {label} to “{clipped(change.after)}”"


def _in_profile(path: str) -> bool:
    return path.startswith("profile.")


def _profile_label(path: str, ruleset: AnyRuleset) -> str:
    field = path.partition(".")[2]
    if field == "code_name":
        return ruleset.alias
    return Profile.model_fields[field].title or field.replace("_", " ")

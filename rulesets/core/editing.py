"""Making an edit to a whole character, and saying afterwards what it did."""

from typing import Any, NamedTuple

from rulesets.core.changes import Change, diff, overlap
from rulesets.core.character import Character, Profile, dump
from rulesets.core.edits import Document, Edit, apply_ops, row_ids
from rulesets.core.evaluation import Evaluation, validated
from rulesets.core.house_rules import HouseRules
from rulesets.core.lines import Comparison, compare, figures
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.wording import capitalized, clipped

PHRASES_IN_A_SUMMARY = 3


class Version(NamedTuple):
    """A character at one moment, with its evaluation."""

    ruleset: AnyRuleset
    profile: Profile
    evaluation: Evaluation[Any]
    house_rules: HouseRules | None = None

    @classmethod
    def of(cls, ruleset: AnyRuleset, character: Character[Any]) -> "Version":
        evaluation = ruleset.evaluate(character.build, character.house_rules)
        evaluation.log = character.log
        return cls(ruleset, character.profile, evaluation, character.house_rules)

    @property
    def character(self) -> Character[Any]:
        build, log = self.evaluation.build, self.evaluation.log
        return Character(self.ruleset.system, self.profile, build, self.house_rules, log)

    @property
    def document(self) -> Document:
        return {"profile": dict(vars(self.profile)), **self.evaluation.document}

    def after(self, edit: Edit, revision: int) -> "Version":
        to_profile = tuple(op for op in edit if _in_profile(op.path))
        to_build = tuple(op for op in edit if not _in_profile(op.path))
        profile, evaluation = self.profile, self.evaluation
        if to_profile:
            edited = apply_ops({"profile": dump(profile)}, to_profile, row_ids(revision))
            profile = validated(Profile, edited["profile"])
        if to_build:
            evaluation = evaluation.after(to_build, revision)
        return self._replace(profile=profile, evaluation=evaluation)

    def field_at(self, path: str) -> tuple[str, str]:
        """A field's name and present value, as a player would put them."""
        if not _in_profile(path):
            return self.ruleset.field_at(path, self.evaluation)
        value = getattr(self.profile, path.partition(".")[2])
        if path == "profile.portrait":
            value = "a picture" if value else "no picture"
        return capitalized(_profile_label(path, self.ruleset)), value


def compare_versions(before: Version, after: Version) -> Comparison:
    old, new = (figures(version.ruleset.blocks(version.evaluation)) for version in (before, after))
    return compare(old, new, (before.evaluation.document, after.evaluation.document))


def summarize(before: Version, after: Version, edit: Edit) -> str:
    """A line for the history, 'Bought Stealth, 5 pts', without what the edit only carried along."""
    changes = diff(before.document, after.document)
    asked_for = [c for op in edit for c in changes if overlap(op.path, c.path)] or changes
    said = {_phrase(change, before, after): change.path.partition(".")[0] for change in asked_for}
    phrases = list(said) if len(said) <= PHRASES_IN_A_SUMMARY else _gathered(said)
    line = "; ".join(phrases[:1] + [_continued(phrase) for phrase in phrases[1:]])
    price = before.evaluation.price_of(after.evaluation)
    return f"{line}, {after.evaluation.price_tag(price)}" if price else line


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
        elif part == "gear":
            phrases.append(f"{verb} {len(alike)} pieces of gear")
        else:
            phrases.append(f"Made {len(alike)} changes to the {part}")
    return phrases


def _continued(phrase: str) -> str:
    return phrase[:1].lower() + phrase[1:]


def _phrase(change: Change, before: Version, after: Version) -> str:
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

"""Making an edit to a whole character, and saying afterwards what it did."""

from typing import Any, NamedTuple

from rulesets.core.changes import Change, diff, overlap
from rulesets.core.character import Character, Profile, dump
from rulesets.core.edits import Document, Edit, apply_ops, row_ids
from rulesets.core.evaluation import Evaluation, validated
from rulesets.core.numbers import counted, price_tag
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.wording import capitalized, clipped

PHRASES_IN_A_SUMMARY = 3


class Version(NamedTuple):
    """A character at one moment, with its evaluation."""

    ruleset: AnyRuleset
    profile: Profile
    evaluation: Evaluation[Any]

    @classmethod
    def of(cls, ruleset: AnyRuleset, character: Character[Any]) -> "Version":
        return cls(ruleset, character.profile, ruleset.evaluate(character.build))

    @property
    def character(self) -> Character[Any]:
        return Character(self.ruleset.system, self.profile, self.evaluation.build)

    @property
    def document(self) -> Document:
        return {"profile": dump(self.profile), **self.evaluation.document}

    def after(self, edit: Edit, revision: int) -> "Version":
        to_profile = tuple(op for op in edit if _in_profile(op.path))
        to_build = tuple(op for op in edit if not _in_profile(op.path))
        profile, evaluation = self.profile, self.evaluation
        if to_profile:
            edited = apply_ops({"profile": dump(profile)}, to_profile, row_ids(revision))
            profile = validated(Profile, edited["profile"])
        if to_build:
            evaluation = evaluation.after(to_build, revision)
        return Version(self.ruleset, profile, evaluation)

    def field_at(self, path: str) -> tuple[str, str]:
        """A field's name and present value, as a player would put them."""
        if not _in_profile(path):
            return self.ruleset.field_at(path, self.evaluation)
        value = getattr(self.profile, path.partition(".")[2])
        if path == "profile.portrait":
            value = "a picture" if value else "no picture"
        return capitalized(_profile_label(path)), value


def summarize(before: Version, after: Version, edit: Edit) -> str:
    """A line for the history, 'Bought Stealth, 5 pts', without what the edit only carried along."""
    changes = diff(before.document, after.document)
    asked_for = [c for op in edit for c in changes if overlap(op.path, c.path)] or changes
    phrases = list(dict.fromkeys(_phrase(change, before, after) for change in asked_for))
    if len(phrases) > PHRASES_IN_A_SUMMARY:
        # What comes first leads: the packages taken, say, and not each skill bought for them.
        first = asked_for[0].path.partition(".")[0]
        leading = sum(change.path.partition(".")[0] == first for change in asked_for)
        kept = min(leading, PHRASES_IN_A_SUMMARY - 1)
        phrases[kept:] = [f"made {counted(len(phrases) - kept, 'more change')}"]
    line = "; ".join(phrases[:1] + [_continued(phrase) for phrase in phrases[1:]])
    price = before.evaluation.points_left - after.evaluation.points_left
    return f"{line}, {price_tag(price)}" if price else line


def _continued(phrase: str) -> str:
    return phrase[:1].lower() + phrase[1:]


def _phrase(change: Change, before: Version, after: Version) -> str:
    if not _in_profile(change.path):
        return after.ruleset.describe(change, before.evaluation, after.evaluation)
    label = _profile_label(change.path)
    if not change.after:
        return f"Cleared the {label}"
    if change.path == "profile.portrait":
        return "Changed the portrait"
    if change.path in ("profile.notes", "profile.description"):
        return f"Edited the {label}"
    return f"Set the {label} to “{clipped(change.after)}”"


def _in_profile(path: str) -> bool:
    return path.startswith("profile.")


def _profile_label(path: str) -> str:
    field = path.partition(".")[2]
    return Profile.model_fields[field].title or field.replace("_", " ")

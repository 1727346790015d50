"""A GM's own disadvantages."""

from typing import Self

from pydantic import Field, model_validator

from rulesets.core.catalogue import spelling
from rulesets.core.character import Choices, Word
from rulesets.core.custom import Custom, Findable
from rulesets.core.numbers import points
from rulesets.core.wording import listed
from rulesets.espionage.tables import DisadvantageEntry

MAX_QUESTIONS = 4
MAX_OPTIONS = 6


class CustomOption(Choices):
    name: Findable
    points: int = Field(default=0, ge=0, le=50)


class CustomQuestion(Choices):
    label: Findable
    options: tuple[CustomOption, ...] = Field(max_length=MAX_OPTIONS)


class CustomDisadvantage(Custom):
    """Worth its own points, plus those of one option from each question."""

    points: int = Field(default=0, ge=0, le=50)
    subject: Word = ""
    once: bool = False
    questions: tuple[CustomQuestion, ...] = Field(default=(), max_length=MAX_QUESTIONS)

    @model_validator(mode="after")
    def _answerable(self) -> Self:
        # A build lists the options chosen, and not the questions that they answer.
        seen = set()
        for question in self.questions:
            if not question.options:
                raise ValueError(f"“{question.label}” needs at least one option.")
            for option in question.options:
                if spelling(option.name) in seen:
                    raise ValueError(f"two options are called “{option.name}”. Rename one.")
                seen.add(spelling(option.name))
        return self

    @property
    def outline(self) -> str:
        parts = [points(self.points)] if self.points or not self.questions else []
        for question in self.questions:
            options = (f"{option.name} {option.points:+}" for option in question.options)
            parts.append(f"{question.label}: {listed(options, 'or')}")
        parts += [f"asks {self.subject}"] * bool(self.subject) + ["only once"] * self.once
        return "; ".join(parts)

    def entry(self) -> DisadvantageEntry:
        fields = self.entry_fields | self.model_dump(include={"points", "subject", "once"})
        fields["questions"] = {f"q{n}": q.model_dump() for n, q in enumerate(self.questions)}
        return DisadvantageEntry.model_validate(fields)

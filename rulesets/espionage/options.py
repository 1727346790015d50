"""The options written on a disadvantage or an item, as answers to its questions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.catalogue import closest, spelling
from rulesets.core.edits import put
from rulesets.core.findings import Finding, error, warning
from rulesets.core.wording import did_you_mean, listed
from rulesets.espionage.tables import Option, Question

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent


class Answers(NamedTuple):
    questions: Mapping[str, Question]
    written: tuple[str, ...]
    # One option for each question: the first that was written, or else its default.
    chosen: dict[str, Option]

    def with_answer(self, question_id: str, name: str) -> list[str]:
        """What to write so that one question is answered anew."""
        taken = self.questions[question_id].by_spelling
        others = [word for word in self.written if spelling(word) not in taken]
        return [*others, name] if name else others

    @property
    def printed(self) -> tuple[str, ...]:
        """What was written, in the catalogue's spelling."""
        known = _by_spelling(self.questions)
        return tuple(known[key].name if (key := spelling(w)) in known else w for w in self.written)


def answer(questions: Mapping[str, Question], written: tuple[str, ...]) -> Answers:
    chosen = {
        name: next(iter(_written_for(question, written)), question.options[0])
        for name, question in questions.items()
    }
    return Answers(questions, written, chosen)


def _written_for(question: Question, written: tuple[str, ...]) -> list[Option]:
    known = question.by_spelling
    return [known[key] for key in map(spelling, written) if key in known]


def _by_spelling(questions: Mapping[str, Question]) -> dict[str, Option]:
    return {key: option for q in questions.values() for key, option in q.by_spelling.items()}


def check_options(
    agent: Agent, kind: str, place: str, label: str, answers: Answers
) -> Iterator[Finding]:
    if not answers.written:
        return
    known, path = _by_spelling(answers.questions), f"{place}.options"
    if unknown := [word for word in answers.written if spelling(word) not in known]:
        rest = [word for word in answers.written if word not in unknown]
        fixes = [agent.fix("Leave it out", put(path, rest))]
        guesses = [known[match].name for word in unknown if (match := closest(word, known))]
        if len(guesses) == len(unknown):
            fixes.insert(0, agent.fix(f"Make it {listed(guesses)}", put(path, rest + guesses)))
        quoted = listed((f"“{word}”" for word in unknown), "or")
        message = f"{label} has no option {quoted}.{did_you_mean(listed(guesses))}"
        yield error(f"{kind}.unknown_option", place, message, *fixes)
    for name, question in answers.questions.items():
        rivals = list(dict.fromkeys(o.name for o in _written_for(question, answers.written)))
        if len(rivals) > 1:
            yield error(
                f"{kind}.options_clash",
                f"{path}.{name}",
                f"{label} can be only one of {listed(rivals)}.",
                *(agent.fix(f"Keep {o}", put(path, answers.with_answer(name, o))) for o in rivals),
            )


def stray_subject(agent: Agent, code: str, place: str, name: str, subject: str) -> Finding:
    """For 'Age: 60+' or 'Luck: 2', where an option or a level was probably meant."""
    message = f"{name} takes no subject, so “{subject}” is only a label and changes no number."
    fix = agent.fix("Drop the label", put(f"{place}.subject", ""))
    return warning(code, place, message, fix)

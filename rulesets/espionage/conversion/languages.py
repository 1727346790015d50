"""Languages, for which the book's conversion has no rule."""

from rulesets.core.catalogue import spelling
from rulesets.core.summary import Became, Language, Part, Summary
from rulesets.espionage.book import Book
from rulesets.espionage.build import Build, Skill
from rulesets.espionage.conversion.tables import Chart, skill_tables

ABOUT = "The book has no rule for languages, so these are our rulings."


def languages(summary: Summary, book: Book) -> tuple[str, list[Skill], Part]:
    """The native language, and the others as skills."""
    entry, chart = book.skills["language"], Chart(summary.good_level)
    first = next((one for one in summary.languages if one.native), None)
    native = book.languages.printed_name(first.name) if first else Build().native_language
    known = {spelling(native): f"Native language: {native}"}
    skills, rows = [], []
    if first is None:
        rows.append(Became("No native language", known[spelling(native)], "An agent has one."))
    for language in summary.languages:
        name = book.languages.printed_name(language.name)
        was = language.name if language.level is None else f"{language.name} {language.level}"
        if spelling(name) in known:
            rule = "The first native language is free." if language is first else "Known already."
            rows.append(Became(was, known[spelling(name)], rule))
            continue
        level, rule, guessed = _fluency(language, chart, entry.most)
        skills.append(Skill(name=entry.name, subject=name, levels=level))
        known[spelling(name)] = f"{entry.name}: {name}, {book.fluency[level - 1]}"
        rows.append(Became(was, known[spelling(name)], rule, guessed))
    return native, skills, Part("Languages", ABOUT, tuple(rows))


def _fluency(language: Language, chart: Chart, most: int) -> tuple[int, str, bool]:
    tables = skill_tables()
    if language.native:
        return most, "A second native language is spoken like a native.", False
    if language.level is None:
        return tables.spoken, "A language that has no level is spoken well, with an accent.", False
    place = chart.place(language.level)
    level = tables.fluency[place]
    return level, f"{chart.levels(place)}: level {level} of {most}.", chart.is_guessed(place)

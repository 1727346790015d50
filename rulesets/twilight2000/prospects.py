"""The careers on offer for a term: what each would give, or why it is closed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from rulesets.core.edits import EditRefused
from rulesets.core.numbers import counted, signed
from rulesets.core.wording import capitalized, listed
from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.past import Past, age_after
from rulesets.twilight2000.record import with_levels
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import Career
from rulesets.twilight2000.term import fates, promotion, training

KINDS = {
    "school": ("School", "Study opens the professions, and can lead to a commission."),
    "civilian": ("Civilian", "When war comes, most civilians are called up."),
}

# Labelled lines: ("You learn", "Autogun 1, Heavy Gun 2").
Facts = tuple[tuple[str, str], ...]


class Prospect(NamedTuple):
    post: Post
    facts: Facts
    reasons: list[str]


class Tab(NamedTuple):
    id: str
    title: str
    about: str
    posts: list[Post]
    open: int


def outlook(past: Past) -> Facts:
    """What the next term risks, whatever the career."""
    number = past.terms + 1
    risks = [
        (f"Aging {name.upper()}", fates.aging_odds(past.scores[name]))
        for name in fates.at_risk(number)
    ]
    risks = risks or [("Aging", f"none before term {fates.AGING_FROM['agl']}")]
    return tuple(risks if past.at_war else [*risks, ("War", fates.war_odds(past.rules, number))])


class Choosing:
    """For the next term, or with a `term` among the answers, for that one over again."""

    def __init__(self, soldier: Soldier, answers: Mapping[str, str]) -> None:
        self.soldier, self.wanted_tab = soldier, answers.get("tab", "")
        self.chapter = soldier.chapter_at(answers.get("term", ""))
        if answers.get("term") and self.chapter is None:
            raise EditRefused("That term has been removed.")
        self.past = past = self.chapter.before if self.chapter else soldier.past
        if past.over:
            raise EditRefused("The war has ended this life path.")
        self.number = past.terms + 1
        self.ages = f"{age_after(past.terms)}–{age_after(self.number)}"
        self.duty = war.duty_of(past) if past.at_war else None

    @property
    def needs_preview(self) -> bool:
        """Whether anything already lived hangs on this term."""
        if self.chapter is None:
            return False
        rolled = any(throw.faces for throw in self.chapter.throws)
        return rolled or self.chapter is not self.soldier.chapters[-1]

    @cached_property
    def tabs(self) -> list[Tab]:
        past = self.past
        headings = dict(KINDS)
        headings |= {id_: (one.name, one.entry.about) for id_, one in past.forces.items()}
        grouped: dict[str, list[Post]] = {id_: [] for id_ in headings}
        for post in entry.posts(past):
            grouped[_tab_of(post)].append(post)
        return [
            Tab(id_, *headings[id_], posts, sum(not entry.obstacles(past, p) for p in posts))
            for id_, posts in grouped.items()
        ]

    @cached_property
    def tab(self) -> Tab:
        """Unless one is asked for: where the character is, or else the one with most on offer."""
        past = self.past
        present = self.chapter.post if self.chapter else past.post if past.on_duty else None
        fullest = max(self.tabs, key=lambda tab: tab.open).id
        by_id = {tab.id: tab for tab in self.tabs if tab.open or tab.id == self.wanted_tab}
        for id_ in (self.wanted_tab, _tab_of(present) if present else "", fullest):
            if id_ in by_id:
                return by_id[id_]
        return self.tabs[0]

    @property
    def shared(self) -> Facts:
        """What holds for every career on the tab."""
        return *_basic_training(self.past, self.tab.posts[0]), *outlook(self.past)

    @cached_property
    def prospects(self) -> list[Prospect]:
        return [prospect(self.past, post, basic=False) for post in self.tab.posts]


def _tab_of(post: Post) -> str:
    return post.service.id if post.service else post.career.kind


def prospect(past: Past, post: Post, basic: bool = True) -> Prospect:
    reasons = [capitalized(obstacle.reason) for obstacle in entry.obstacles(past, post)]
    first = _basic_training(past, post) if basic else ()
    return Prospect(post, (*first, *_skills(past, post), *_chances(past, post)), reasons)


def _basic_training(past: Past, post: Post) -> Facts:
    militia = past.at_war and war.duty_of(past, post.career) is war.MILITIA
    if post.service is None or past.trained or militia:
        return ()
    return (("Basic training", with_levels(post.service.basic.items())),)


def _skills(past: Past, post: Post) -> Iterator[tuple[str, str]]:
    career = post.career
    duty = war.duty_of(past, career) if past.at_war else None
    if career.officer and not (past.officer or past.owed or duty is war.COMMISSIONED):
        yield "OCS", "a commission, and Leadership 1"
    if career.package and (career.kind == "school" or training.gets_package(past, career)):
        yield "You learn", with_levels(career.package.items())
    if career.specialties:
        yield f"{career.specialty_levels} levels in", listed(career.specialties, "or")
    if options := ", ".join(training.subsequent(past, career)):
        picks = training.picks_in(past, career)
        yield f"{counted(picks, 'pick')} from" if picks else "Later picks", options


def _chances(past: Past, post: Post) -> Iterator[tuple[str, str]]:
    career, rules = post.career, past.rules
    if career.promotion is not None:
        dms = promotion.modifiers(past, career)
        yield "Promotion", promotion.odds(rules.promotion_dice, career.promotion, dms)
    if career.risks_capture:
        yield "Capture", fates.capture_odds(int(rules.capture_die[2:]), past.scores["int"])
    if career.contacts.count:
        kinds = dict.fromkeys(kind.partition(" (")[0].lower() for kind in career.contacts.kinds)
        yield counted(career.contacts.count, "contact"), listed(kinds, "or")
    if remarks := list(_remarks(past, career)):
        yield "Also", "; ".join(remarks)


def _remarks(past: Past, career: Career) -> Iterator[str]:
    evenings = training.evenings_in(past, career)
    if evenings != 1:
        yield f"{evenings or 'no'} secondary activities"
    if career.initiative:
        yield f"Initiative {signed(career.initiative)} if the war finds you here"

"""The catalogues of skills, disadvantages and gear, priced for one agent."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.character import MAX_LINE
from rulesets.core.edits import EditRefused, Op, add, put
from rulesets.core.offers import Offer, ranked
from rulesets.core.wording import capitalized
from rulesets.espionage.agent import Agent
from rulesets.espionage.book import HOUSE_RULES, Book
from rulesets.espionage.build import Item
from rulesets.espionage.gear import ItemLine
from rulesets.espionage.gear_tables import Gear, Gun
from rulesets.espionage.scopes import subject_catalogues
from rulesets.espionage.skill_checks import STACKING, check_skills, identity, needs_subject
from rulesets.espionage.skills import skill_label
from rulesets.espionage.tables import DisadvantageEntry, SkillEntry

MOST_MATCHES = 25
# Skills whose subject comes from a list: their catalogue line opens that list.
LISTED = (
    "familiarity",
    "transport",
    "martial_arts",
    "weapon_familiarity",
    "weapon_level",
    "language",
    "perception",
    "skill_level",
)
GUN_WORDS = {
    "revolver": ("revolver", "pistol", "handgun"),
    "automatic": ("pistol", "handgun"),
    "submachine gun": ("submachine gun", "SMG"),
    "rifle": ("rifle",),
}


class _Wish(NamedTuple):
    entry: SkillEntry
    subject: str = ""
    about: str = ""
    familiarity: bool = False
    names: tuple[str, ...] = ()


def offers(agent: Agent, catalogue: str, query: str) -> list[Offer]:
    query = " ".join(query.split())[:MAX_LINE]
    match catalogue:
        case "skills":
            return _skills(agent, query)
        case "disadvantages":
            return _disadvantages(agent, query)
        case "gear":
            return _gear(agent, query)
    raise EditRefused(f"Espionage! has no catalogue of {catalogue}.")


def _skills(agent: Agent, query: str) -> list[Offer]:
    book = agent.book
    if not query:
        return [
            _heading(agent, entry, HOUSE_RULES if entry.custom else f"{entry.group} skills")
            for entry in book.skills
        ]
    name, colon, subject = (part.strip() for part in query.partition(":"))
    if colon and (entry := book.skills.find(name)):
        return [_skill(agent, wish) for wish in _within(book, entry, subject)]

    candidates = [(_Wish(entry), entry.search_names, entry.about) for entry in book.skills]
    # "Russian" is a language before it is a culture.
    for entry in sorted(book.skills, key=lambda entry: entry.kind != "language"):
        if entry.kind != "familiarity":
            subjects = (wish for wish in _subjects(book, entry) if wish.subject)
            candidates += [(wish, _findable(wish, query), "") for wish in subjects]
        elif " " in query and "fam" in query.casefold():
            candidates += [(wish, _findable(wish, query), "") for wish in _subjects(book, entry)]
    found = ranked(query, candidates)[:MOST_MATCHES] or _guesses(book, query)
    return [
        _skill(agent, wish) if wish.subject or wish.familiarity else _heading(agent, wish.entry)
        for wish in found
    ]


def _findable(wish: _Wish, query: str) -> tuple[str, ...]:
    """By the subject's own name. With its skill's too, 'weapon' alone would list every gun."""
    if " " not in query:
        return wish.names
    if wish.familiarity or wish.entry.kind == "weapon_familiarity":
        wording = "familiarity with"
    else:
        wording = "+1 with" if wish.entry.kind in STACKING else ""
    # The last is how a record sheet words it.
    return *wish.names, wish.entry.name, f"{wording} {wish.subject or wish.entry.name}"


def _guesses(book: Book, query: str) -> list[_Wish]:
    """For words that nothing matches: a subject of the player's own, or a slip in a name."""
    open_ended = [e for e in book.skills if e.subject and e.kind in ("rolled", "language")]
    for entry in sorted(open_ended, key=lambda e: -len(e.name)):
        name = re.escape(entry.name)
        subject = re.sub(rf"^{name} (of )?|,? {name}$", "", query, flags=re.IGNORECASE)
        if subject != query:
            return [_Wish(entry, subject)]
    meant = book.skills.find(book.skills.suggest(query) or "")
    return [*([_Wish(meant)] if meant else []), *(_Wish(entry, query) for entry in open_ended)]


def _subjects(book: Book, entry: SkillEntry) -> Iterator[_Wish]:
    if entry.kind == "familiarity":
        for skill in book.skills:
            if skill.kind == "rolled" and not skill.free:
                yield _Wish(skill, familiarity=True, names=(skill.name,))
    for example in entry.examples:
        yield _Wish(entry, example, names=(example,))
    for catalogue in subject_catalogues(book, entry):
        for subject in catalogue:
            if subject.name or not needs_subject(entry):
                about = "" if catalogue is book.weapons else subject.about
                yield _Wish(entry, subject.name, about, names=(subject.name, *subject.aliases))


def _within(book: Book, entry: SkillEntry, query: str) -> list[_Wish]:
    """The subjects of one skill, and whatever was typed if the skill takes any."""
    wishes = list(_subjects(book, entry))
    if query:
        wishes = ranked(query, ((wish, wish.names, wish.about) for wish in wishes))
    open_ended = entry.kind in ("rolled", "language", "skill_level")
    if entry.kind not in LISTED and not entry.subject:
        return [_Wish(entry)]
    if open_ended and spelling(query) not in (spelling(n) for wish in wishes for n in wish.names):
        about = (
            "Two skills that go together: name them next." if entry.kind == "skill_level" else ""
        )
        wishes.append(
            _Wish(
                entry, query, "" if query else about or f"Any other {entry.subject}: name it next."
            )
        )
    return wishes


def _heading(agent: Agent, entry: SkillEntry, group: str = "") -> Offer:
    if entry.kind in LISTED and not entry.barred:
        return Offer(entry.name, group, entry.about, leads_to=f"{entry.name}: ")
    return _skill(agent, _Wish(entry))._replace(group=group)


def _skill(agent: Agent, wish: _Wish) -> Offer:
    entry, subject = wish.entry, wish.subject
    name = skill_label(entry.name, subject) + (" familiarity" if wish.familiarity else "")
    offer = Offer(name, "", wish.about or entry.about)
    if entry.barred:
        return offer._replace(barred=entry.barred)
    same = identity(entry, subject)
    if subject and same == ("language", spelling(agent.build.native_language)):
        return offer._replace(barred="It is your native language")
    held = [line for line in agent.skills_of(entry.id) if identity(entry, line.row.subject) == same]
    op: Op = add("skills", name=entry.name, subject=subject, familiarity=wish.familiarity)
    if held and (subject or not needs_subject(entry)):
        line = held[0]
        if line.row.familiarity and not wish.familiarity:
            op = put(f"{line.place}.familiarity", False)
        elif entry.kind in STACKING:
            op = put(f"{line.place}.levels", line.levels + 1)
        else:
            return offer._replace(barred="You have it")
    try:
        after = agent.after((op,))
    except EditRefused as refusal:
        return offer._replace(barred=str(refusal))
    line = (
        after.skills[-1]
        if op.verb == "add"
        else next(s for s in after.skills if s.place == held[0].place)
    )
    effects = [f"would be {line.effect}"] if line.effect else []
    if tags := after.services.get(line.place):
        effects.append(f"counts for {', '.join(tags)}")
    if entry.kind == "weapon_level" and any(
        f.place == line.place and f.severity == "error" for f in check_skills(after)
    ):
        effects.append("needs Weapon Familiarity too")
    price = agent.points_left - after.points_left
    return offer._replace(effect=" · ".join(effects), price=price, edit=(op,))


def _disadvantages(agent: Agent, query: str) -> list[Offer]:
    entries = list(agent.book.disadvantages)
    if not query:
        return [_disadvantage(agent, entry, "") for entry in entries]
    candidates = [((entry, ""), entry.search_names, entry.about) for entry in entries]
    candidates += [((e, example), (example,), "") for e in entries for example in e.examples]
    # A trouble in the player's own words is most often one of the mind.
    entries.sort(key=lambda entry: entry.id != "psychological_limitation")
    found = ranked(query, candidates) or [(entry, query) for entry in entries if entry.subject]
    return [_disadvantage(agent, entry, subject) for entry, subject in found]


def _disadvantage(agent: Agent, entry: DisadvantageEntry, subject: str) -> Offer:
    offer = Offer(skill_label(entry.name, subject), "", entry.about)
    if entry.barred:
        return offer._replace(barred=entry.barred)
    held = [spelling(line.subject) for line in agent.disadvantages if line.entry is entry]
    if (entry.once and held) or (subject and spelling(subject) in held):
        return offer._replace(barred="You have it")
    edit = (add("disadvantages", name=entry.name, subject=subject),)
    try:
        after = agent.after(edit)
    except EditRefused as refusal:
        return offer._replace(barred=str(refusal))
    detail = after.disadvantages[-1].detail
    effect = f"starts as {detail}" if detail else ""
    return offer._replace(effect=effect, price=agent.points_left - after.points_left, edit=edit)


def _gear(agent: Agent, query: str) -> list[Offer]:
    if not query:
        return [_item(agent, e, HOUSE_RULES if e.custom else e.group) for e in agent.book.gear]
    candidates = ((e, _gear_names(e), f"{e.group} {e.about}") for e in agent.book.gear)
    found = [_item(agent, entry) for entry in ranked(query, candidates)]
    own = add("gear", name=query, custom=True)
    return [*found, Offer(f"“{query}”", "", "Add it as an item of your own.", edit=(own,))]


def _gear_names(entry: Gear) -> tuple[str, ...]:
    if not isinstance(entry, Gun):
        return entry.search_names
    return *entry.search_names, entry.caliber, "gun", *GUN_WORDS[entry.kind]


def _item(agent: Agent, entry: Gear, group: str = "") -> Offer:
    if entry.barred:
        return Offer(entry.name, group, entry.about, barred=entry.barred)
    line = ItemLine(agent, Item(name=entry.name))
    effects = [line.effect] if line.effect and entry.kind == "armor" else []
    for attack in line.attacks[:1]:
        effects += [f"your OCV {attack.ocv.text}", attack.damage.text]
        if entry.id not in agent.familiar_weapons:
            effects.append("unfamiliar")
    if line.size:
        effects.append(f"Size {line.size.text}")
    if roll := line.agency_roll:
        effects.append("issued on request" if roll.number is None else f"Agency Roll {roll.text}")
    edit = (add("gear", name=entry.name),)
    return Offer(entry.name, group, entry.about, capitalized(" · ".join(effects)), edit=edit)

"""The catalogues as a player shops in them. A search may end with a level: "guns rifle 3"."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from rulesets.core.catalogue import Catalogue, Entry, spelling
from rulesets.core.character import MAX_WORD
from rulesets.core.edits import EditRefused, Op, add, put, step
from rulesets.core.numbers import points, signed
from rulesets.core.offers import Offer, ranked
from rulesets.core.subjects import with_subject
from rulesets.unisystem.adviser.professions import anyone
from rulesets.unisystem.build import TRAIT_LISTS
from rulesets.unisystem.costs import dollars
from rulesets.unisystem.file_form import parted
from rulesets.unisystem.gear import weight_of
from rulesets.unisystem.tables import ItemEntry, SkillEntry, TraitEntry, effects, levels_in_words

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

_OWN = "Not on our list. You say what it costs, and your GM is shown it."


def offers(member: CastMember, catalogue: str, query: str) -> list[Offer]:
    shop = Shop(member, query)
    if catalogue in TRAIT_LISTS:
        return shop.traits(catalogue)
    match catalogue:
        case "skills":
            return shop.skills()
        case "powers":
            return shop.powers()
        case "gear":
            return shop.gear()
        case "tools":
            return shop.tools()
    raise EditRefused("There is no such catalogue.")


class Shop:
    def __init__(self, member: CastMember, query: str) -> None:
        query = " ".join(query.split())[: 2 * MAX_WORD]
        self.member, self.book, self.query = member, member.book, query
        self.name, self.subject, level = parted(query)
        self.level = abs(level or 0)
        self.words = f"{self.name} {self.subject}".strip()

    def priced(self, offer: Offer, op: Op) -> Offer:
        """Only what a search has found is priced, since that means making the edit."""
        price = self.member.quote((op,))
        tag = f"gives {points(-price)}" if price < 0 else points(price) if price else "Add"
        return offer._replace(edit=(op,), price=price, tag=tag)

    def _found(self, listing: Iterable[tuple[Offer, Op | None, Entry]], words: str) -> list[Offer]:
        named = (
            ((offer, op), (offer.name, *entry.aliases, offer.group), offer.about)
            for offer, op, entry in listing
        )
        if self.query:
            found = [(offer._replace(group=""), op) for offer, op in ranked(words, named)]
        else:
            found = [pair for pair, _, _ in named]
        return [self.priced(offer, op) if op else offer for offer, op in found]

    def _own(self, catalogue: Catalogue[Entry], about: str, op: Op) -> list[Offer]:
        if not (spelling(self.name) and self.member.house_rules.own_entries):
            return []
        offer = Offer(with_subject(self.name, self.subject), "Your own", about)
        return [] if catalogue.find(self.name) else [self.priced(offer, op)]

    def _subjects(self, entry: Entry, usual: tuple[str, ...]) -> tuple[str, ...]:
        """When the search names the entry, what follows is its subject, usual or not."""
        named, subject = self.words[: len(entry.name) + 1], self.words[len(entry.name) + 1 :]
        if named.casefold() != f"{entry.name} ".casefold():
            return usual
        is_usual = any(spelling(subject) in spelling(one) for one in usual)
        return usual if is_usual else (*usual, subject)

    # Qualities, Drawbacks and Pulling Strings

    def traits(self, field: str) -> list[Offer]:
        catalogue = self.book.traits(field)
        listing = (found for entry in catalogue for found in self._trait(field, entry))
        own = add(field, name=self.name, subject=self.subject, cost=self.level or 1)
        return self._found(listing, self.words) + self._own(catalogue, _OWN, own)

    def _trait(self, field: str, entry: TraitEntry) -> Iterator[tuple[Offer, Op | None, Entry]]:
        levels = f"levels {levels_in_words(entry.levels)}" * (1 < entry.levels[-1] <= 10)
        each = effects(entry) + " a level" * bool(entry.bonuses and entry.levels != (1,))
        about = entry.about + " Its price is unconfirmed." * ("cost" in entry.unconfirmed)
        needs = f"needs Influence {entry.influence}" * bool(entry.influence)
        effect = " · ".join(filter(None, (each, levels, needs)))
        offer = Offer(entry.name, entry.group, about, effect)
        usual = entry.subjects if entry.needs_subject else ()
        if entry.barred:
            yield offer._replace(barred="Banned"), None, entry
        elif usual and not self.query:
            yield offer._replace(leads_to=f"{entry.name}:"), None, entry
        else:
            level = self.level if self.level in entry.levels else entry.levels[0]
            for subject in (self._subjects(entry, usual) if entry.asks_for else ()) or ("",):
                one = offer._replace(name=with_subject(entry.name, subject))
                held = [
                    ln
                    for ln in self.member.traits.of(entry.id)
                    if ln.identity[1] == spelling(subject)
                ]
                if held:
                    side = "Taken" if held[0].field == field else "You have its opposite"
                    yield one._replace(barred=side), None, entry
                else:
                    one = one._replace(name=one.name + f" {level}" * (level > 1))
                    yield one, add(field, name=entry.name, subject=subject, level=level), entry

    # Skills

    def skills(self) -> list[Offer]:
        listing = (found for entry in self.book.skills for found in self._skill(entry))
        level = self.level or 1
        own = add("skills", name=self.name, subject=self.subject, level=level, kind="regular")
        about = "Not on our list. You say whether it is special, and your GM is shown it."
        return self._found(listing, self.words) + self._own(self.book.skills, about, own)

    def _skill(self, entry: SkillEntry) -> Iterator[tuple[Offer, Op | None, Entry]]:
        effect = entry.attribute.capitalize() + " · special" * (entry.kind == "special")
        offer = Offer(entry.name, entry.group, entry.about, effect)
        if entry.barred:
            yield offer._replace(barred="Banned"), None, entry
            return
        if entry.types and not self.query:
            yield offer._replace(leads_to=f"{entry.name}:"), None, entry
            return
        level = self.level or 1
        for subject in self._subjects(entry, entry.types) if entry.types else ("",):
            label = with_subject(entry.name, subject)
            one = offer._replace(name=label + f" {level}" * bool(self.level))
            if (line := self.member.skills.find(label)) is None:
                yield one, add("skills", name=entry.name, subject=subject, level=level), entry
            elif self.level and self.level != line.row.level:
                yield one, put(f"{line.place}.level", level), entry
            else:
                yield one._replace(name=label, barred=f"You have {line.level}"), None, entry
        if entry.types and not self.subject and self.book.skills.find(self.name) is entry:
            other = offer._replace(name=f"{entry.name}: another type", about="You name it.")
            yield other, add("skills", name=entry.name, level=level), entry

    # Powers

    def powers(self) -> list[Offer]:
        held = {line.identity for line in self.member.powers}
        entries: list[Entry] = [*self.book.powers]
        if not entries and self.member.house_rules.own_entries:
            about = "Our own suggestion. Agree with your GM what it can do."
            entries = [Entry(id=name, name=name, about=about) for name in anyone().powers]
        listing = [
            (Offer(one.name, "", one.about, barred="Taken"), None, one)
            if spelling(one.name) in held
            else (Offer(one.name, "", one.about), add("powers", name=one.name), one)
            for one in entries
        ]
        about, own = "Your GM is shown it.", add("powers", name=self.name)
        return self._found(listing, self.words) + self._own(Catalogue(entries), about, own)

    # Gear and tools

    def gear(self) -> list[Offer]:
        stock = [entry for entry in self.book.gear if not entry.natural]
        groups = [*dict.fromkeys(entry.group for entry in stock)]
        stock.sort(key=lambda entry: groups.index(entry.group))
        if not self.query:
            return list(map(self._item, stock))
        named = ((one, (one.name, *one.aliases, one.group), one.about) for one in stock)
        found = [self._item(entry)._replace(group="") for entry in ranked(self.query, named)]
        if spelling(self.query) and not self.book.gear.find(self.query):
            about = "Anything else. You give its price and its weight."
            found.append(
                Offer(self.query, "Your own", about, edit=(add("gear", name=self.query, cost=0),))
            )
        return found

    def _item(self, entry: ItemEntry) -> Offer:
        member, figures = self.member.today, []
        if entry.attacks:
            wielder = member.gear.wielder(entry.skill)
            dice = (
                use.damage.dice(wielder.strength, wielder.least_multiplier) for use in entry.attacks
            )
            roll = f"{signed(wielder.dexterity + wielder.level)} with {entry.skill}"
            figures = [
                " or ".join(map(str, dice)),
                roll if wielder.level else f"{entry.skill}, untrained",
            ]
        if entry.armor:
            figures = [
                f"stops {entry.armor.dice()}",
                "unconfirmed" * ("armor" in entry.unconfirmed),
            ]
        rarity = entry.availability * (entry.availability != "common")
        facts = [*figures[1:], f"{weight_of(self.book, entry)[0]} lb", rarity]
        about = f"{' · '.join(filter(None, facts))}. {entry.about}"
        offer = Offer(entry.name, entry.group, about.strip(), "".join(figures[:1]))
        if entry.barred:
            return offer._replace(barred="Banned")
        held = next((line for line in member.gear.lines if line.entry is entry), None)
        op = step(f"{held.place}.quantity", 1) if held else add("gear", name=entry.name)
        price = held.each if held else entry.cost
        return offer._replace(edit=(op,), tag=dollars(price) if price else "Add")

    def tools(self) -> list[Offer]:
        """For the skills that the character has."""
        held, skills = {line.name for line in self.member.tools}, self.member.today.skills
        labels = dict.fromkeys(ln.label for ln in skills.lines if ln.label not in held)
        found = ranked(self.query, ((label, (label,), "") for label in labels))
        return [
            Offer(label, "", "", edit=(add("tools", name=label, grade="Good"),)) for label in found
        ]

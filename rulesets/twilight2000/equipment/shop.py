"""Shopping: the price list as offers, and the purchases that take one tap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.character import MAX_LINE
from rulesets.core.edits import Edit, EditRefused, Op, act, add
from rulesets.core.numbers import Number, counted
from rulesets.core.offers import Offer, ranked
from rulesets.core.wording import capitalized, clipped, listed
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment import blurbs, supplies
from rulesets.twilight2000.equipment.basket import Basket
from rulesets.twilight2000.equipment.build import quantity_from
from rulesets.twilight2000.equipment.market import RARITIES
from rulesets.twilight2000.equipment.supplies import Lot
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.weapon_tables import Ammunition, RangedWeapon
from rulesets.twilight2000.equipment.weapons import WeaponLine

if TYPE_CHECKING:
    from rulesets.twilight2000.equipment.outfit import Outfit

MOST_MATCHES = 40
GRENADES = 2


class Restock(NamedTuple):
    """One tap's worth of ammunition for a weapon that is held."""

    id: str
    caption: str
    edit: Edit


class Shop:
    """With `free`, it is for what was found in play, and neither price nor rarity matters."""

    def __init__(self, outfit: Outfit, free: bool = False) -> None:
        self.outfit, self.stores, self.free = outfit, outfit.stores, free
        self.market = outfit.market._replace(ignores_rarity=True) if free else outfit.market

    def offers(self, query: str) -> list[Offer]:
        query = " ".join(query.split())[:MAX_LINE]
        stock = [entry for entry in self.stores.stock if entry.price is not None]
        if not query:
            return self._shelves(stock)
        if shelf := [entry for entry in stock if spelling(entry.category) == spelling(query)]:
            return [self._offer(entry) for entry in self._in_reach_first(shelf)]
        found = self._matches(stock, query)
        offers = [self._offer(entry) for entry in found[:MOST_MATCHES]]
        if found and not self.market.why_not(found[0]) and self._trimmings(found[0]):
            offers.insert(1, self._offer(found[0], alone=True))
        if len(found) > MOST_MATCHES:
            more = f"{len(found) - MOST_MATCHES} more"
            offers.append(Offer(more, "", "Type another word to narrow it down.", barred="…"))
        own = add("gear", name=query, custom=True, free=self.free)
        about = "Add it as an item of your own, and give its price and weight."
        return [*offers, Offer(f"“{query}”", "", about, edit=(own,))]

    def _matches(self, stock: list[Stock], query: str) -> list[Stock]:
        candidates = (
            (entry, (entry.name, *entry.aliases), f"{entry.category} {entry.about}")
            for entry in self._in_reach_first(stock)
        )
        found = ranked(query, candidates)
        # One who asks for a rifle wants the rifles before the rifle grenades.
        named, kind = self.stores.stock.find(query), spelling(query).removesuffix("s") + "s"
        found.sort(key=lambda e: (e is not named, spelling(e.category.rpartition(" ")[2]) != kind))
        guess = None if found else self.stores.stock.suggest(query)
        return found or [entry for entry in stock if entry.name == guess]

    def _in_reach_first(self, stock: list[Stock]) -> list[Stock]:
        return sorted(stock, key=lambda entry: bool(self.market.why_not(entry)))

    def _shelves(self, stock: list[Stock]) -> list[Offer]:
        shelves = Counter((blurbs.department(entry), entry.category) for entry in stock)
        in_order = sorted(shelves, key=lambda shelf: blurbs.DEPARTMENTS.index(shelf[0]))
        return [
            Offer(name, group, "", counted(shelves[group, name], "item"), leads_to=name)
            for group, name in in_order
        ]

    def _trimmings(self, entry: Stock) -> list[Lot]:
        return [] if self.free else supplies.trimmings(self.stores, self.market, entry)

    def _offer(self, entry: Stock, alone: bool = False) -> Offer:
        lot, why_not = supplies.smallest_lot(entry), self.market.why_not(entry)
        extras = [] if alone or why_not else self._trimmings(entry)
        basket = Basket(self.outfit, [lot, *extras], self.free)
        about = "With nothing to fire." if alone else self._about(entry, extras)
        short = self.shortfall(basket.price)
        barred = blurbs.in_brief(why_not) or (f"{dollars(short)} short" if short else "")
        facts = [dollars(basket.price)] * bool(barred) + blurbs.facts(entry, basket.weight)
        facts += [RARITIES[self.market.rarity(entry)]] * (not why_not)
        name, effect = entry.name + " alone" * alone, " · ".join(facts)
        if barred:
            return Offer(name, "", about, effect, barred=barred)
        buy = act("buy", item=entry.id, quantity=lot.quantity, ready=bool(extras), free=self.free)
        return Offer(name, "", about, effect, basket.price, (buy,))

    def _about(self, entry: Stock, extras: list[Lot]) -> str:
        parts = [entry.about]
        if extras:
            parts.append(f"Comes with {listed(map(blurbs.lot_in_words, extras))}.")
        elif not self.market.why_not(entry):
            parts.append(self.why_no_ammunition(entry))
        return " ".join(filter(None, parts))

    def shortfall(self, price: Number) -> Number:
        """Nothing is too dear until the allowance is known."""
        return max(0, price - self.outfit.left) if price and self.outfit.final else 0

    def why_no_ammunition(self, entry: Stock) -> str:
        if not isinstance(entry, RangedWeapon):
            return ""
        ammunition = supplies.round_for(self.stores, self.market, entry)
        why_not = self.market.why_not(ammunition) if ammunition else ""
        return f"Its ammunition is {why_not}." if why_not else ""

    def restocks(self, weapon: WeaponLine) -> list[Restock]:
        return [
            Restock(f"{weapon.entry.id}-{n}", self._caption(lots), tuple(map(buying, lots)))
            for n, lots in enumerate(self._helpings(weapon.entry))
            if lots and not any(self.market.why_not(lot.entry) for lot in lots)
        ]

    def _helpings(self, entry: Stock) -> Iterator[list[Lot]]:
        if isinstance(entry, Ammunition):
            yield [Lot(entry, GRENADES)]
        elif isinstance(entry, RangedWeapon):
            yield (helping := supplies.helping(self.stores, self.market, entry))
            ammunition = supplies.round_for(self.stores, self.market, entry)
            if ammunition and (case := supplies.case_of(ammunition)) and [case] != helping:
                yield [case]

    def _caption(self, lots: list[Lot]) -> str:
        what = listed(blurbs.lot_in_words(lot, briefly=True) for lot in lots)
        return f"{capitalized(what)} · {dollars(Basket(self.outfit, lots).price)}"


def buying(lot: Lot) -> Op:
    return act("buy", item=lot.entry.id, quantity=lot.quantity)


def buy(outfit: Outfit, answers: Mapping[str, str]) -> Edit:
    """The action. Where it goes, and whether it joins a row, are settled when it arrives."""
    try:
        entry = outfit.stores.stock[answers.get("item", "")]
    except KeyError:
        raise EditRefused(f"“{clipped(answers.get('item', ''))}” is not on sale.") from None
    lots = [Lot(entry, quantity_from(answers.get("quantity", "1"), entry.name))]
    if answers.get("ready") == "True":
        lots += supplies.trimmings(outfit.stores, outfit.market, entry)
    return Basket(outfit, lots, free=answers.get("free") == "True").edit

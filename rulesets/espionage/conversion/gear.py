"""Belongings, for which the book's conversion has no rule."""

from rulesets.core.catalogue import spelling
from rulesets.core.character import MAX_LINE
from rulesets.core.play import Belonging
from rulesets.core.summary import Became, Part, Summary
from rulesets.core.wording import clipped
from rulesets.espionage.book import Book
from rulesets.espionage.build import Item
from rulesets.espionage.conversion.tables import stand_ins

MOST_OF_AN_ITEM = 9999
ABOUT = "The book has no rule for gear, and it costs no points. All of it comes along."


def gear(summary: Summary, book: Book) -> tuple[list[Item], Part]:
    found = [_item(belonging, book) for belonging in summary.belongings]
    return [item for item, _ in found], Part("Gear", ABOUT, tuple(row for _, row in found))


def _item(belonging: Belonging, book: Book) -> tuple[Item, Became]:
    name, quantity, notes = belonging.name or "Unnamed item", belonging.quantity, [belonging.notes]
    same = book.gear.find(name)
    entry = same or book.gear.find(stand_ins().get(spelling(name), ""))
    if entry is None or entry.barred:
        entry, now, rule = None, "Custom gear", "The catalogue has nothing like it."
    elif same:
        now, rule = entry.name, "The catalogue has it."
    else:
        now, rule = entry.name, "The nearest thing in the catalogue."
        notes.insert(0, f"was {name}")
    if quantity > MOST_OF_AN_ITEM:
        notes.insert(0, f"{quantity:,} in all")
    item = Item(
        name=entry.name if entry else clipped(name, MAX_LINE),
        quantity=max(1, min(quantity, MOST_OF_AN_ITEM)),
        custom=entry is None,
        notes=clipped("; ".join(filter(None, notes)), MAX_LINE),
    )
    return item, Became(name + f" ×{quantity:,}" * (quantity > 1), now, rule)

"""What a GM may ban, under the headings of the page."""

from functools import cache

from rulesets.core.character import Choices
from rulesets.core.house_rules import Names, Shelf
from rulesets.core.overlay import shelf
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.equipment.gear_tables import Gear
from rulesets.twilight2000.equipment.stores import the_stores
from rulesets.twilight2000.tables import Career, Nationality


class Bans(Choices):
    nationalities: Names = ()
    services: Names = ()
    careers: Names = ()
    equipment: Names = ()


@cache
def shelves() -> tuple[Shelf, ...]:
    book = the_book()

    def side(nationality: Nationality) -> str:
        army = book.armies[nationality.army]
        return army.name if army.id == "soviet_union" else f"{army.side.capitalize()}ern"

    def calling(career: Career) -> str:
        if career.kind == "military":
            return "Officers" if career.officer else "Enlisted ranks"
        return "Schools" if career.kind == "school" else "Civilian careers"

    peoples = sorted(book.nationalities, key=lambda nationality: nationality.name)
    sold = (one for one in the_stores().stock if not (isinstance(one, Gear) and one.issue_only))
    return (
        shelf("nationalities", peoples, side),
        shelf("services", book.services, lambda _: ""),
        shelf("careers", book.careers, calling, "Schools and careers"),
        shelf("equipment", sold, lambda item: item.category),
    )

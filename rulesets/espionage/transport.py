"""Transport Skills, always charged at the cheapest mix of single vehicles and whole groups."""

from collections import Counter

from rulesets.espionage.book import Book

GROUP_SIZE = 7


def transport_cost(book: Book, vehicle_ids: frozenset[str]) -> int:
    wanted: Counter[str] = Counter()
    for vehicle in (book.transport[vehicle_id] for vehicle_id in vehicle_ids):
        for group in vehicle.groups:
            wanted[group] += GROUP_SIZE if vehicle.whole else 1
    singly = sorted(wanted.values(), reverse=True)
    return min(
        price + sum(singly[groups:]) for groups, price in enumerate(book.transport_group_costs)
    )

import os
from collections.abc import Callable, Iterable
from itertools import repeat
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from django.core.management import call_command

from bench import lives, measures
from bench.profiles import Profiled, summary
from bench.server import Browser, serving
from bench.targets import verdict
from builder.accounts.models import User
from builder.campaigns import members, placing
from builder.campaigns.access import as_member
from builder.characters.access import Access
from builder.characters.models import Kind
from builder.characters.writer import create
from builder.review import workflow
from sheets.character_files import CharacterFile, read_path

EXAMPLES = Path("tests/examples")


def example_file(name: str) -> CharacterFile:
    return read_path(EXAMPLES / f"{name}.yaml")


def approved(player: User, file: CharacterFile) -> str:
    """The address of the character, in a campaign of its own that somebody else runs."""
    gm, _ = User.objects.get_or_create(username="gm")
    invite = members.found(gm, "Bench", file.character.system)
    members.accept(invite, player)
    member = as_member(player, invite.campaign_id)
    character = placing.start(member, file, "Imported", Kind.PLAYER)
    workflow.submit(Access(player, character), member)
    workflow.approve(Access(gm, character), character.revision)
    return f"/characters/{character.pk}/"


def run(folder: Path, only: str = "") -> bool:
    """Prints each measure whose name has `only` in it. False if any misses its target."""
    call_command("migrate", run_syncdb=True, verbosity=0)
    user = User.objects.create_user("bench")

    def url_of(file: CharacterFile) -> str:
        return f"/characters/{create(user, file, 'Imported').pk}/"

    def example(name: str) -> str:
        return url_of(example_file(name))

    rick, veteran, celeste = example("rick-striker"), lives.veteran(), example("celeste-marchand")
    dana, marlow = example("dana-voss"), example("marlow")
    edits = [
        ("Espionage! edit", rick, "skills", measures.purchases()),
        ("Edit to the last of 10 terms", url_of(veteran), "life", lives.last_term_edits(veteran)),
        ("Edit to the first of 10 terms", url_of(veteran), "life", lives.first_term_edits(veteran)),
        ("Spycraft Lite edit", celeste, "skills", measures.trainings()),
        (
            "Classic Unisystem edit",
            dana,
            "skills",
            measures.additions("Learned", "Acting", "Traps"),
        ),
        ("Top Secret edit", marlow, "skills", measures.additions("Added", "Forgery", "Driving")),
    ]
    played = [
        example_file(name) for name in ("rick-striker", "celeste-marchand", "dana-voss", "marlow")
    ]
    played.insert(1, veteran)
    taps = [
        (f"{file.ruleset.title} {what}", approved(user, file), trials(file.version.play.sheet))
        for file in played
        for what, trials in (("tap on a track", measures.wounds), ("roll", measures.skill_rolls))
    ]
    files = zip(played, (edits[0], edits[1], *edits[3:]), strict=True)
    puts = [(f"{file.ruleset.title} PUT", url_of(file), trials[0]) for file, (*_, trials) in files]
    repeats = [(f"{file.ruleset.title} repeat download", approved(user, file)) for file in played]
    blanks = [
        (f"{file.ruleset.title} finish", map(url_of, repeat(CharacterFile(file.ruleset.blank()))))
        for file in played
    ]
    plan = f"{url_of(CharacterFile(veteran.ruleset.blank()))}dialog/plan_life?goal=marines%2Fdoctor"
    # The downloads come first, so that no printing process is still starting during the edits.
    kinds: list[tuple[Callable[..., measures.Measure], Iterable[tuple[Any, ...]]]] = [
        (measures.repeat_pdf, repeats),
        (measures.edits, edits),
        (measures.taps, taps),
        (measures.puts, puts),
        (measures.finishes, blanks),
        (measures.searches, [("Twilight: 2000 life plan", repeat(plan), "50.4%")]),
    ]
    print(f"{os.cpu_count()} cores. Milliseconds, as median (95th percentile).")
    verdicts = []
    with serving() as port:
        for measure, cases in kinds:
            for name, *given in (case for case in cases if only.casefold() in case[0].casefold()):
                verdicts.append(_report(measure(name, Browser(port, user), *given)))
                if not verdicts[-1]:
                    measure(name, watched := Profiled(user), *given)
                    print(summary(watched.profiler))
    return all(verdicts)


def _report(measure: measures.Measure) -> bool:
    floor = median(measure.theirs)
    usual, slow = median(measure.ours) / floor, _slow(measure.ours) / floor
    figures = [("Median", usual, measure.target), ("95th percentile", slow, measure.slow_target)]
    print(
        f"{measure.name}: {_spread(measure.ours)} against {_spread(measure.theirs)} for the floor.",
        *(_judged(*figure) for figure in figures),
        flush=True,
    )
    return all(target is None or ratio <= target for _, ratio, target in figures)


def _judged(figure: str, ratio: float, target: float | None) -> str:
    if target is None:
        return f"{figure} {ratio:.2f}."
    return f"{figure} {ratio:.2f}, target {target}: {verdict(ratio <= target)}."


def _slow(seconds: list[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1]


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds) * 1000:.1f} ({_slow(seconds) * 1000:.1f})"

"""Random edits and builds, for properties of the rules. None of them tries to be legal."""

from functools import cache
from itertools import chain
from random import Random

from hypothesis import note
from hypothesis import strategies as st

from rulesets.core.character import MAX_LINE, Character, Profile
from rulesets.core.editing import Version
from rulesets.core.edits import Edit, act, put, remove, row_ids
from rulesets.core.offers import Offer
from rulesets.espionage.agent import Agent
from rulesets.espionage.book import the_book
from rulesets.espionage.build import CHARACTERISTICS, MAX_LEVELS, MAX_SCORE, Build
from rulesets.espionage.package_drops import Dropping
from rulesets.espionage.package_plans import Taking
from rulesets.espionage.ruleset import RULESET
from rulesets.espionage.scopes import subject_catalogues

BOOK = the_book()
LISTS = ("packages", "skills", "disadvantages", "gear")
CATALOGUES = ("skills", "disadvantages", "gear")
MOST_EDITS = 25
# Things that players type: the names that packages care about, and text that YAML could misread.
TYPED = (
    *(
        "",
        "KGB",
        "kgb",
        "CIA",
        "Stasi",
        "World Politics",
        "English",
        "german",
        "Chinese",
        "Swahili",
    ),
    *("Vienna", "Stealth and Climbing", "all rifles", "all lasers", "Makarov", "boot", "judo"),
    *("no", "007", "1.50", "null", "~", "a: b", "# 1", "“Doc”", "  two  spaces ", "Жанна", "..."),
)


def random_edit(agent: Agent, rng: Random) -> Edit:
    """Any edit that a player could make in the editor, legal or not. It may change nothing."""
    while True:
        (make,) = rng.choices(list(_EDITS), list(_EDITS.values()))
        if edit := make(agent, rng):
            return edit


def random_offers(agent: Agent, rng: Random) -> list[Offer]:
    """What one search of a catalogue finds."""
    (catalogue,) = rng.choices(CATALOGUES, (3, 1, 1))
    entry = rng.choice(list(getattr(BOOK, catalogue)))
    query = entry.name if rng.random() < 0.8 else rng.choice(TYPED) or entry.name[:3]
    if catalogue == "skills" and entry.subject and rng.random() < 0.8:
        query = f"{entry.name}: {_subject_for(entry, rng)}"
    elif catalogue == "skills" and rng.random() < 0.2:
        query = f"Familiarity: {entry.name}"
    return RULESET.offers(catalogue, query, agent)


def random_answers(agent: Agent, rng: Random) -> dict[str, str]:
    """A package to take, and answers to its questions: offered, typed, or left alone."""
    answers = {"package": rng.choice(list(BOOK.packages)).id}
    # An answer can bring up a further question.
    for _ in range(2):
        for ask in Taking(agent, answers).asks.values():
            offered = [value for value, _ in ask.choices] or ask.examples
            if ask.id not in answers and rng.random() < 0.7:
                answers[ask.id] = rng.choice(offered if offered and rng.random() < 0.7 else TYPED)
    return answers


def random_sales(agent: Agent, rng: Random) -> dict[str, str]:
    """A package to drop, and the boxes ticked. The agent must have one."""
    answers = {"package": rng.choice(agent.packages).entry.id}
    ticked = {sale.id: "on" for sale in Dropping(agent, answers).sales if rng.random() < 0.7}
    return answers | ticked | {"shown": "1"}


def _subject_for(entry, rng):
    listed = [subject.name for subject in chain(*subject_catalogues(BOOK, entry))]
    known = [*entry.examples, *listed]
    return rng.choice(known if known and rng.random() < 0.7 else TYPED)


def _levels(rng, least=0):
    return rng.randint(least, 4 if rng.random() < 0.9 else MAX_LEVELS)


def _buy(agent, rng):
    edits = [offer.edit for offer in random_offers(agent, rng) if offer.edit]
    return rng.choice(edits[:3]) if edits else ()


def _set_characteristic(agent, rng):
    name = rng.choice(CHARACTERISTICS)
    near = max(-MAX_SCORE, min(MAX_SCORE, agent.score(name) + rng.randint(-3, 5)))
    (score,) = rng.choices((near, rng.randint(-2, 35), None), (7, 2, 1))
    return (put(f"characteristics.{name}", score),)


def _change_skill(agent, rng):
    if not agent.skills:
        return ()
    line = rng.choice(agent.skills)
    ops = [put(f"{line.place}.levels", _levels(rng))]
    if line.kind == "rolled":
        ops.append(act("set_familiarity", place=line.place, value=not line.row.familiarity))
    if line.kind == "language":
        ops.append(put(f"{line.place}.hard", not line.row.hard))
    if line.entry and line.entry.subject:
        ops.append(put(f"{line.place}.subject", _subject_for(line.entry, rng)))
    return (rng.choice(ops),)


def _choose_option(line, question, rng):
    option = rng.choice(line.answers.questions[question].options)
    return act("choose_option", place=line.place, question=question, value=option.name)


def _change_disadvantage(agent, rng):
    own = [line for line in agent.disadvantages if line.row and line.entry]
    if not own:
        return ()
    line = rng.choice(own)
    ops = [_choose_option(line, question, rng) for question in line.answers.questions]
    if line.entry.subject:
        ops.append(put(f"{line.place}.subject", rng.choice((*line.entry.examples, *TYPED))))
    if line.entry.per_level:
        ops.append(put(f"{line.place}.levels", _levels(rng)))
    return (rng.choice(ops),)


def _change_item(agent, rng):
    if not agent.gear:
        return ()
    line = rng.choice(agent.gear)
    places = [place.name for place in BOOK.hiding_places]
    fields = {
        "quantity": _levels(rng, 1),
        "kept": rng.choice(places if rng.random() < 0.7 else TYPED),
        "notes": rng.choice(TYPED),
    }
    if line.improvable:
        fields |= {"levels": _levels(rng), "smaller": _levels(rng)}
    if line.entry is None:
        fields |= {"name": rng.choice(TYPED), "size": _levels(rng)}
    ops = [put(f"{line.place}.{name}", value) for name, value in fields.items()]
    ops += [_choose_option(line, question, rng) for question in line.questions]
    return (rng.choice(ops),)


def _remove(agent, rng):
    places = [f"{name}.{entry.row}" for name in LISTS for entry in getattr(agent.build, name)]
    return (remove(rng.choice(places)),) if places else ()


def _take_package(agent, rng):
    answers = random_answers(agent, rng)
    return Taking(agent, answers).bare if rng.random() < 0.3 else (act("take_package", **answers),)


def _drop_package(agent, rng):
    return (act("drop_package", **random_sales(agent, rng)),) if agent.packages else ()


def _fix(agent, rng):
    fixes = [fix for finding in agent.findings for fix in finding.fixes]
    fix = rng.choice(fixes) if fixes else None
    return fix.edit if fix and fix.price is not None else ()


def _set_field(agent, rng):
    ops = [put("experience", rng.randint(0, 40)), put("native_language", rng.choice(TYPED))]
    ops += [put(f"{p.place}.rival", rng.choice(TYPED)) for p in agent.packages if p.has_rival]
    return (rng.choice(ops),)


# Each kind of edit, and how often it is made.
_EDITS = {
    _buy: 8,
    _set_characteristic: 4,
    _change_skill: 4,
    _change_disadvantage: 3,
    _change_item: 2,
    _remove: 2,
    _take_package: 1,
    _drop_package: 1,
    _fix: 2,
    _set_field: 1,
}

# A seeded generator, since Hypothesis's own would favor the first of every choice.
randoms = st.integers(0, 2**32).map(Random)


@cache
def _generated(seed):
    return RULESET.generate(seed)


@st.composite
def edited_versions(draw):
    """A generated or blank agent after some random edits."""
    seed, rng = draw(st.none() | st.integers(0, 500)), draw(randoms)
    version = Version.of(RULESET, RULESET.blank() if seed is None else _generated(seed))
    for revision in range(2, 2 + draw(st.integers(0, MOST_EDITS))):
        edit = random_edit(version.evaluation, rng)
        note(f"Revision {revision}: {edit}")
        version = version.after(edit, revision)
    return version


def _as_typed(name, rng):
    """Mostly right, but perhaps in the wrong case, misspelt, or something else altogether."""
    at = rng.randrange(len(name) + 1)
    slips = (
        name.lower(),
        name[:at] + name[at + 1 :],
        f"{name[:at]}e{name[at:]}",
        rng.choice(TYPED),
    )
    return name if rng.random() < 0.7 else rng.choice(slips)


def _sometimes(rng, **fields):
    return {name: value for name, value in fields.items() if rng.random() < 0.3}


def _typed_options(questions, rng):
    names = [option.name for question in questions for option in question.options] or TYPED
    return [_as_typed(rng.choice(names), rng) for _ in range(rng.randint(0, 3))]


def _typed_package(entry, rng):
    return _sometimes(rng, rival=rng.choice(TYPED))


def _typed_skill(entry, rng):
    fields = _sometimes(rng, levels=_levels(rng), familiarity=True, hard=rng.random() < 0.3)
    if entry.kind == "familiarity":
        return fields | {"subject": _as_typed(rng.choice(list(BOOK.skills)).name, rng)}
    if entry.subject or rng.random() < 0.1:
        return fields | {"subject": _as_typed(_subject_for(entry, rng), rng)}
    return fields


def _typed_disadvantage(entry, rng):
    subject = rng.choice((*entry.examples, "", "KGB", "CIA"))
    options = _typed_options(entry.questions.values(), rng)
    return {"subject": subject, "options": options, **_sometimes(rng, levels=_levels(rng))}


def _typed_item(entry, rng):
    questions = [BOOK.gear_questions[name] for name in (*entry.questions, "buttons")]
    return _sometimes(
        rng,
        kept=_as_typed(rng.choice(list(BOOK.hiding_places)).name, rng),
        options=_typed_options(questions, rng),
        levels=_levels(rng),
        smaller=_levels(rng),
        size=_levels(rng),
        custom=rng.random() < 0.3,
    )


_TYPED_FIELDS = dict(
    zip(LISTS, (_typed_package, _typed_skill, _typed_disadvantage, _typed_item), strict=True)
)


@st.composite
def mistyped_builds(draw):
    """As typed into a file: misspelt names and options, repeats, and numbers out of range."""
    rng, rows = draw(randoms), row_ids(1)
    scores = st.integers(-3, 35) | st.integers(-MAX_SCORE, MAX_SCORE)
    data = {"characteristics": draw(st.dictionaries(st.sampled_from(CHARACTERISTICS), scores))}
    data |= _sometimes(rng, native_language=rng.choice(TYPED), experience=rng.randint(0, 300))
    for name, fields_for in _TYPED_FIELDS.items():
        catalogue = list(getattr(BOOK, name))
        # The skills that take a subject have the most ways to go wrong.
        weights = [4 if name == "skills" and entry.subject else 1 for entry in catalogue]
        count = draw(st.integers(0, 16 if name == "skills" else 5))
        data[name] = []
        for entry in rng.choices(catalogue, weights, k=count):
            typed = {"name": _as_typed(entry.name, rng), **fields_for(entry, rng)}
            if "subject" in typed and rng.random() < 0.15:
                typed["name"] += f": {typed.pop('subject')}"
            data[name].append({**typed, "row": next(rows)})
    return Build.model_validate(data)


@st.composite
def arbitrary_builds(draw):
    """A mistyped build with any text at all in some of its fields."""
    data, rng = draw(mistyped_builds()).model_dump(), draw(randoms)
    entries = [entry for name in LISTS for entry in data[name]]
    fields = [(data, "native_language")]
    fields += [
        (e, key) for e in entries for key in ("name", "subject", "kept", "rival") if key in e
    ]
    for text in draw(st.lists(st.text(max_size=MAX_LINE // 3), max_size=6)):
        entry, key = rng.choice(fields)
        entry[key] = text
    return Build.model_validate(data)


def imported(build):
    return Version.of(RULESET, Character(RULESET.system, Profile(name="X"), RULESET.tidy(build)))


# Any character that the site could hold.
versions = edited_versions() | mistyped_builds().map(imported)

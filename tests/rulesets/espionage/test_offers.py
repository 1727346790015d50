import pytest

from rulesets.core.edits import EditRefused, put
from rulesets.espionage.ruleset import RULESET
from tests.rulesets.espionage.agents import agent


def search(catalogue, query, shopper=None):
    return RULESET.offers(catalogue, query, shopper or agent())


@pytest.mark.parametrize(
    ("query", "name", "price"),
    [
        ("stealth", "Stealth", 5),
        ("stelth", "Stealth", 5),
        ("sneak", "Stealth", 5),
        ("lockpick", "Lockpicking", 3),
        ("first aid", "Paramedic", 3),
        ("hacking", "Computer Programming", 3),
        ("explosives", "Demolitions", 3),
        ("pickpocket", "Sleight of Hand", 3),
        ("driving", "Combat Vehicle Operation", 3),
        ("escape artist", "Contortionist", 3),
        ("german", "Language: German", 1),
        ("japanese language", "Language: Japanese", 2),
        ("Language: Swahili", "Language: Swahili", 1),
        ("karate", "Martial Arts: Karate", 5),
        ("helicopter", "Transport: helicopter", 1),
        ("firearms", "Weapon Familiarity: all firearms", 3),
        ("familiarity with all knives", "Weapon Familiarity: all knives", 2),
        ("+1 with all pistols", "Weapon Level: all pistols", 5),
        ("bureaucratics familiarity", "Bureaucratics familiarity", 1),
        ("CIA knowledge", "Knowledge: CIA", 2),
        ("Prague city knowledge", "City Knowledge: Prague", 2),
        ("knowledge of chess", "Knowledge: chess", 2),
    ],
)
def test_a_newcomers_search_finds_the_skill_first_at_its_price(query, name, price):
    offer = search("skills", query)[0]
    assert (offer.name, offer.price) == (name, price)
    assert agent().after(offer.edit).points.skills.amount == price


@pytest.mark.parametrize(
    ("query", "name", "points"),
    [
        ("phobia", "Psychological Limitation", 3),
        ("curiosity", "Psychological Limitation: Terrific curiosity", 3),
        ("enemy", "Hunted", 1),
        ("KGB", "Hunted: KGB", 1),
        ("old", "Age", 3),
        ("limp", "Physical Limitation", 3),
        ("girlfriend", "Dependent NPC", 3),
        ("bad luck", "Unluck", 5),
    ],
)
def test_a_newcomers_search_finds_the_disadvantage_first_with_what_it_earns(query, name, points):
    offer = search("disadvantages", query)[0]
    assert (offer.name, offer.price) == (name, -points)
    assert agent().after(offer.edit).points.disadvantages.amount == points


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("beretta", "Beretta Mod 92"),
        ("ppk", "Walther PPK S"),
        ("ak47", "AKM"),
        ("colt 45", "Colt Government"),
        ("9mm", "Beretta Mod 92"),
        ("tommy gun", "Thompson SMG"),
        ("bulletproof", "Partial Vest, DEF 2"),
        ("night vision", "Infrared Sight"),
        ("first aid", "Medical Kit"),
        ("bug", "Listening Devices"),
    ],
)
def test_a_newcomers_search_finds_the_item_first(query, name):
    assert [item.name for item in agent().after(search("gear", query)[0].edit).gear] == [name]


def test_words_that_match_nothing_become_a_subject_or_an_item_of_ones_own():
    assert "City Knowledge: Prague" in [offer.name for offer in search("skills", "Prague")]
    assert "Hunted: Yakuza" in [offer.name for offer in search("disadvantages", "Yakuza")]
    (item,) = agent().after(search("gear", "Exploding pen")[-1].edit).gear
    assert (item.name, item.row.custom) == ("Exploding pen", True)


def test_a_search_word_does_not_name_a_skill_in_a_file():
    assert agent(skills=["hacking"]).findings[0].code == "skill.unknown"


def test_every_line_of_the_skill_list_can_be_bought_or_opens_a_list_that_can():
    listed = search("skills", "")
    assert len(listed) == 61
    for offer in listed:
        choices = search("skills", offer.leads_to) if offer.leads_to else [offer]
        assert any(choice.edit for choice in choices), offer.name


@pytest.mark.parametrize("example", ["rick", "ilse"])
def test_every_skill_of_the_examples_can_be_bought_from_the_catalogue(example, request):
    model = request.getfixturevalue(example).evaluation
    shopper = agent(characteristics=model.build.characteristics)
    for line in model.skills:
        name = line.label + " familiarity" * line.familiar
        offer = search("skills", name, shopper)[0]
        if offer.leads_to:
            offer = search("skills", offer.leads_to, shopper)[0]
        assert offer.name == name
        shopper = shopper.after(offer.edit)
        shopper = shopper.after((put(f"{shopper.skills[-1].place}.levels", line.row.levels),))
    assert [(s.label, s.effect, s.cost.amount) for s in shopper.skills] == [
        (s.label, s.effect, s.cost.amount) for s in model.skills
    ]


def test_prices_are_this_agents_own(ilse):
    assert search("skills", "Vienna")[0].price == 2
    assert search("skills", "Berlin", ilse.evaluation)[0].price == 1
    assert search("skills", "aikido", agent(characteristics={"STR": 18}))[0].price == 9
    assert search("disadvantages", "monitored", agent(packages=["Basic"]))[0].price == -3


def test_a_familiarity_is_offered_its_upgrade_and_a_level_one_more(rick):
    upgrade = search("skills", "bureaucratics", rick.evaluation)[0]
    level = search("skills", "Weapon Level: all pistols", rick.evaluation)[0]
    assert (upgrade.price, level.price) == (2, 5)
    assert len(rick.evaluation.after(upgrade.edit + level.edit).skills) == 17


@pytest.mark.parametrize(
    ("catalogue", "query", "why"),
    [
        ("skills", "forgery", "You have it"),
        ("skills", "english", "It is your native language"),
        ("disadvantages", "age", "You have it"),
        ("disadvantages", "Stasi", "You have it"),
    ],
)
def test_what_cannot_be_had_says_why(catalogue, query, why, ilse):
    offer = search(catalogue, query, ilse.evaluation)[0]
    assert (offer.barred, offer.edit) == (why, ())


def test_an_offer_says_what_it_would_do(rick):
    assert search("skills", "CIA", agent(packages=["Basic"]))[0].effect == "would be 11-"
    assert "counts for Basic" in search("skills", "firearms", agent(packages=["Basic"]))[0].effect
    assert "needs Weapon Familiarity" in search("skills", "+1 with all rifles")[0].effect
    assert search("gear", "ppk", rick.evaluation)[0].effect == "Your OCV 7 · 1D6 · Size 3"


def test_a_catalogue_that_the_game_lacks_is_refused():
    with pytest.raises(EditRefused, match="no catalogue"):
        search("spells", "")

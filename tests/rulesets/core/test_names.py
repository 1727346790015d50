import os
import subprocess
import sys
import unicodedata

import pytest

from rulesets.core.adviser.brief import GENDERS
from rulesets.core.chance import Chance
from rulesets.core.names import draw_name, gender_of, short_name
from rulesets.core.names.peoples import everybody, people_of, speakers_of


def names(gender, nationality, language=""):
    return [draw_name(Chance(seed), gender, nationality, language) for seed in range(60)]


def test_every_people_has_a_choice_of_names_in_latin_letters_and_without_titles():
    for people in (one for one in everybody() if one.faker or one.family):
        for gender in GENDERS:
            given, family = people.given_names(gender), people.family_names(gender)
            assert len(given) * len(family) >= 60
            for sign in set("".join(given + family)) - set(" -'"):
                assert unicodedata.name(sign).startswith("LATIN"), (people, sign)


@pytest.mark.parametrize(
    ("nationality", "his"),
    [("Polish", ("ski", "cki")), ("Russian", ("ov", "ev", "in")), ("Czech", ("ý", "ek"))],
)
def test_a_woman_has_the_womans_form_of_her_family_name(nationality, his):
    assert any(name.family.endswith(his) for name in names("male", nationality))
    assert not any(name.family.endswith(his) for name in names("female", nationality))


@pytest.mark.parametrize("nationality", ["Chinese", "Hungarian", "Japanese", "Korean"])
def test_the_family_name_comes_first_where_that_is_the_custom(nationality):
    given, family, full = draw_name(Chance(1), "male", nationality)
    assert full == f"{family} {given}"


def test_a_language_chooses_among_the_peoples_of_a_country():
    assert names("male", "Canadian", "French") == names("male", "French-Canadian")
    assert names("male", "Canadian") == names("male", "Anglo-Canadian")
    assert names("male", "German", "French") == names("male", "German")
    for people in everybody():
        for name in people.speaking.values():
            assert people_of(name) is not people_of("American")


def test_an_american_has_a_family_name_from_the_language_of_home():
    hers = names("female", "American", "Polish")
    assert {name.family for name in hers} <= set(speakers_of("Polish").family_names("male"))
    assert [name.given for name in hers] == [name.given for name in names("female", "American")]


def test_an_unknown_nationality_goes_by_its_language_or_else_is_american():
    assert names("female", "Ruritanian", "german") == names("female", "German")
    assert names("female", "Ruritanian", "Ruritanian") == names("female", "American")


@pytest.mark.parametrize(
    ("name", "nationality", "gender"),
    [
        ("Mary Jones", "", "female"),
        ("Dr. john Kelly", "", "male"),
        ("Andrea Weber", "German", "female"),
        ("Grzegorz Nowak", "", "male"),
        ("Tanaka Hiroshi", "Japanese", "male"),
        ("Dominique Petit", "Belgian", None),
        ("Zork James", "", None),
        ("", "", None),
    ],
)
def test_a_gender_is_guessed_only_from_a_familiar_given_name(name, nationality, gender):
    assert gender_of(name, nationality) == gender


def test_a_seed_gives_the_same_names_in_another_process_which_loads_faker_only_for_them():
    nations = ("American", "Chinese", "Japanese", "Polish", "Russian", "Swedish")
    script = (
        "import sys; from rulesets.core.names import Chance, draw_name\n"
        "assert 'faker' not in sys.modules\n"
        f"print(ascii([draw_name(Chance(1), 'female', one).full for one in {nations}]))"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True
    )
    assert said.strip() == ascii([draw_name(Chance(1), "female", one).full for one in nations])


def test_names_have_the_capitals_and_apostrophes_that_the_lists_leave_out():
    american, slovene = (set(people_of(one).family_names("male")) for one in ("US", "Slovene"))
    assert {"McDaniel", "O'Brien", "O'Connor", "Ortega"} <= american
    assert "Kuhar" in slovene


@pytest.mark.parametrize("name", ["Quill", "Zed Quill", "Dr. Zed Quill, Jr.", "Zed Quill III"])
def test_a_second_mention_is_by_one_word_of_the_name(name):
    assert short_name(name) == "Quill"

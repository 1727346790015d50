"""What must hold for any file at all. Each function raises if it does not."""

import json
from dataclasses import replace

from bench.fuzzing.samples import samples_of
from builder.transfer import cards
from rulesets.games import ruleset_for
from sheets import character_files as files
from sheets.bundles import Allowance, unpack
from sheets.character_files import CampaignFile, CharacterFile, RulesFile, Unreadable
from sheets.conversions import bring_across, destinations
from sheets.exports import forms_for
from sheets.results import result

_LONGEST_MESSAGE = 10_000


def judge(content: bytes) -> bool:
    """Whether any of it was accepted."""
    parts = [*unpack("mutant", content, Allowance())]
    assert parts, "neither accepted nor refused"
    for found in parts:
        assert found.source.isprintable(), "its name cannot be shown"
        match found.content:
            case CharacterFile() as file:
                _character(file)
            case RulesFile() as rules:
                _rules(rules)
            case CampaignFile() as campaign:
                _campaign(campaign)
            case refusal:
                _message(str(refusal))
    return not all(isinstance(found.content, Unreadable) for found in parts)


def _message(text: str) -> None:
    assert 0 < len(text) < _LONGEST_MESSAGE, "the refusal is empty or endless"
    assert text.replace("\n", "").isprintable(), f"the refusal cannot be shown: {text!r}"


def _character(file: CharacterFile) -> None:
    game, version = file.ruleset, file.version
    said = result(file, game.savings(version.evaluation))
    json.dumps(said, allow_nan=False, ensure_ascii=False).encode()
    version.blocks()
    json.dumps(cards.of_character(file))
    game.load(json.loads(json.dumps(version.document)), file.character.house_rules)
    for form, export in forms_for(game).items():
        written = export.write(file).encode()
        if form in ("yaml", "json"):
            again = files.read(written)
            assert files.to_data(again) == files.to_data(file), f"{form} changes it"
            assert result(again) == result(file), f"{form} changes its result"
    for destination in destinations() if game.travels else ():
        files.read(files.to_json(bring_across(file, destination).file).encode())


def _rules(file: RulesFile) -> None:
    game = ruleset_for(file.system)
    for write in (files.rules_to_yaml, files.rules_to_json):
        again = files.read_rules(write(*file).encode(), game)
        assert again == file.house_rules, "an export changes the rules"
    player = files.from_data(samples_of(game).characters[0]).character
    _character(CharacterFile(game.tidied(replace(player, house_rules=file.house_rules))))


def _campaign(file: CampaignFile) -> None:
    written = files.campaign_to_yaml(file)
    again = files.read_any(written.encode())
    assert isinstance(again, CampaignFile), "its export is no campaign"
    assert files.campaign_to_yaml(again) == written, "an export changes the campaign"
    if file.party and (party := ruleset_for(file.system).party):
        json.dumps([one.message for one in party(file.party, (), file.house_rules).findings])

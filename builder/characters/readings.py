"""What each audience may see of a character. Pages, exports, PDFs and the API get only this."""

import json
from dataclasses import dataclass
from functools import cached_property

from django.http import Http404
from django.urls import reverse

from builder.campaigns.models import Campaign
from builder.characters.access import Access
from builder.characters.models import Character, Kind
from builder.characters.portraits import load_portrait
from builder.characters.recent import current_version
from builder.printing.editions import edition
from builder.review.approvals import approved_version, standing
from rulesets.core.character import Profile
from rulesets.core.editing import Version
from rulesets.core.ruleset import AnyRuleset
from sheets.character_files import CharacterFile
from sheets.standing import Standing

# Named one by one, so that a field added to the profile starts out hidden.
FOR_TEAMMATES = ("name", "code_name", "cover", "player", "description", "portrait")
FOR_A_LINK = (*FOR_TEAMMATES, "notes")


@dataclass(frozen=True)
class Reading:
    profile: Profile
    # None if the reader may see only the profile.
    version: Version | None
    _character: Character
    approved: bool = False

    @property
    def ruleset(self) -> AnyRuleset:
        return self._character.ruleset

    @property
    def whole(self) -> Version:
        if self.version is None:
            raise Http404
        return self.version

    @cached_property
    def standing(self) -> Standing | None:
        return standing(self._character, self.whole, self.approved)

    @property
    def fingerprint(self) -> str:
        """All that its file and its standing follow from, found without evaluating anything."""
        character, version = self._character, self.whole
        campaign = character.campaign.name if character.campaign else None
        standing = campaign, character.kind, character.status, character.waivers, self.approved
        held = character.pk, character.approval_id, character.rules, character.drifted
        return json.dumps((standing, held, character.log, version.document))

    @property
    def check_path(self) -> str:
        """Where a printout of this reading can be checked, unless it is no approved version."""
        character = self._character
        if not (self.standing and self.standing.is_approval):
            return ""
        return reverse("check_printout", args=[character.pk, edition(character, self.whole)])

    @property
    def file(self) -> CharacterFile:
        portrait = load_portrait(self.profile.portrait)
        return CharacterFile.of(self.whole, portrait, self.standing)


def sight(access: Access) -> str:
    """How much of the character this person may see, as one of Campaign.TeammatesSee."""
    character = access.character
    if access.in_confidence or character.kind == Kind.OFFERED:
        return Campaign.TeammatesSee.SHEET
    return character.campaign.teammates_see if character.campaign else Campaign.TeammatesSee.NAME


def reading_for(access: Access, approved: bool = False) -> Reading:
    character, sees = access.character, sight(access)
    fields = tuple(Profile.model_fields) if access.in_confidence else FOR_TEAMMATES
    if sees == Campaign.TeammatesSee.SHEET:
        return _reading(character, fields, approved)
    if sees == Campaign.TeammatesSee.PROFILE and not approved:
        return Reading(_reading(character, fields).profile, None, character)
    raise Http404


def reading_to_hand_out(access: Access, approved: bool) -> Reading:
    """A GM's, for a pack: all that is printed, and so without the private notes."""
    return _reading(access.character, FOR_A_LINK, approved)


def reading_by_link(character: Character) -> Reading:
    return _reading(character, FOR_A_LINK)


def _reading(character: Character, fields: tuple[str, ...], approved: bool = False) -> Reading:
    if not approved:
        version = current_version(character)
    elif character.approval:
        version = approved_version(character, character.approval)
    else:
        raise Http404
    profile = Profile(**{field: getattr(version.profile, field) for field in fields})
    return Reading(profile, version._replace(profile=profile), character, approved)

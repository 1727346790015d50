"""What each audience may see of a character. Pages, exports, PDFs and the API get only this."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from builder.campaigns.models import Campaign
from builder.characters.access import Access
from builder.characters.models import Character, Kind
from builder.characters.portraits import load_portrait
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
    def file(self) -> CharacterFile:
        portrait = load_portrait(self.profile.portrait)
        return CharacterFile(self.whole.character, portrait, self.standing)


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


def reading_by_link(character: Character) -> Reading:
    return _reading(character, FOR_A_LINK)


def _reading(character: Character, fields: tuple[str, ...], approved: bool = False) -> Reading:
    if not approved:
        version = character.version()
    elif character.approval:
        version = approved_version(character, character.approval)
    else:
        raise Http404
    profile = Profile(**{field: getattr(version.profile, field) for field in fields})
    return Reading(profile, version._replace(profile=profile), character, approved)

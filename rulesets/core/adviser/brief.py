"""What a player or a GM asks the adviser for."""

from typing import Literal, NamedTuple

from rulesets.core.chance import Chance, stream
from rulesets.core.findings import Finding

Role = Literal["face", "infiltrator", "shooter", "technician", "driver", "medic", "analyst"]
Gender = Literal["female", "male"]

# In the order in which a team misses them.
ROLES: dict[Role, str] = {
    "shooter": "wins the fight",
    "face": "does the talking",
    "infiltrator": "gets in unseen",
    "technician": "builds, mends and breaks things",
    "medic": "keeps the others alive",
    "driver": "gets everybody away",
    "analyst": "knows what it all means",
}
GENDERS: dict[Gender, str] = {"female": "Woman", "male": "Man"}


class Brief(NamedTuple):
    """It steers only what is still open: a choice that has been made outranks it."""

    role: Role
    seed: int = 0
    # One of the adviser's `nationalities`. Blank leaves it to the adviser, as None does the gender.
    nationality: str = ""
    gender: Gender | None = None
    # The ids of the parts that must come back exactly as they are.
    locked: frozenset[str] = frozenset()
    # Whether to roll where the rules also offer a way without dice.
    likes_dice: bool = False
    # The code and place of each error that a GM has waived.
    waived: frozenset[tuple[str, str]] = frozenset()

    def chance(self, step: str) -> Chance:
        """For draws that differ from role to role."""
        return stream(f"{step} {self.role}", self.seed)

    def waives(self, finding: Finding) -> bool:
        return (finding.code, finding.place) in self.waived


class Part(NamedTuple):
    """A piece of a character that can be locked or rerolled by itself."""

    id: str
    title: str
    # Its fields of the build. No field is in two parts.
    fields: tuple[str, ...]
    # The ids of the parts that follow from it, and so are drawn again with it.
    leads_to: tuple[str, ...] = ()


# Every game has this part, which is in the profile rather than the build.
IDENTITY = Part("identity", "Identity", ())
IDENTITY_FIELDS = ("name", "code_name", "cover", "description")


class Power(NamedTuple):
    """How strong a GM wants new characters to be."""

    id: str
    title: str
    # What it comes to in this game: "25 points of experience".
    about: str

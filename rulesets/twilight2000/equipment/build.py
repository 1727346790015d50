"""What a character has chosen to own. It can wait until after approval."""

from rulesets.core.character import Choices


class Belongings(Choices):
    pass

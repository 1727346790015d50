import secrets

# No letters that are easily mistaken for others.
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
ID_LENGTH = 16


def public_id() -> str:
    """An id that gives nothing away and cannot be guessed."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(ID_LENGTH))

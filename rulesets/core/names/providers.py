"""One of Faker's person providers, without the rest of Faker."""

import sys
import threading
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType

_LOCK = threading.Lock()


# Only a few of a provider's names are used, and the caller keeps those.
@lru_cache(maxsize=1)
def person_provider(locale: str) -> ModuleType:
    """Faker's own __init__ loads every kind of provider, 17 MB of them, so it is not run."""
    name = f"faker.providers.person.{locale}"
    with _LOCK:
        if "faker" in sys.modules or not (package := find_spec("faker")):
            return import_module(name)
        sys.modules["faker"] = module_from_spec(package)
        try:
            return import_module(name)
        finally:
            # Whoever imports Faker later must get the real thing.
            for loaded in [one for one in [*sys.modules] if one.partition(".")[0] == "faker"]:
                del sys.modules[loaded]

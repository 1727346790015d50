"""How every suite says whether a figure reached its target."""


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"

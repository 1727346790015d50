from rulesets.core.character import Profile
from rulesets.core.summary import Summary
from rulesets.twilight2000.soldier import Soldier


def summary_of(profile: Profile, soldier: Soldier) -> Summary:
    raise NotImplementedError

from rulesets.core.character import Profile
from rulesets.core.summary import Summary
from rulesets.spycraft.agent import Agent


def summary_of(profile: Profile, agent: Agent) -> Summary:
    raise NotImplementedError

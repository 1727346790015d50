"""Finishing an agent: first who they are, then what that costs."""

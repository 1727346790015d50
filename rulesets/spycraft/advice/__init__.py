"""Sensible ways to finish an agent, around whatever the player has chosen."""

"""Searching the rules on a player's behalf."""

"""Seeded mutations of sound files, and what must hold for each. docs/limits.md has the method."""

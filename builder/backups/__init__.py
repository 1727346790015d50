"""The whole site's data in one file, for either engine. docs/backups.md describes it."""

"""What `make` runs before any environment exists."""

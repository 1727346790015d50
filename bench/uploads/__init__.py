"""Files at and past each limit, and the ways in which a file reaches Dossier."""

"""The files that a sect lives in: the save, its backups and its history. Internal."""

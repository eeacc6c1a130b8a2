"""Players of King of Cheats. They see only the run, never its chance."""

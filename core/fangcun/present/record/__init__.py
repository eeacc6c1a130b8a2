"""The charts, the chronicle and their spreadsheets. Errands ask for them, since they read the history."""

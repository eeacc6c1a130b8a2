"""The charts, the chronicle and their spreadsheets. Requests ask for them, since they read the history."""

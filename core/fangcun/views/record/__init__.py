"""The charts, the chronicle and their spreadsheets. They read the history, so pages ask by request."""

"""history.sqlite3: samples for the charts, and the chronicle."""

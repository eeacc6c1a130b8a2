"""A whole sect as one file, to carry elsewhere."""

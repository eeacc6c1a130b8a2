"""The handbook. Only `screen` and `views` are imported before it is first opened."""

"""Recruiting, duties, training and ascension."""

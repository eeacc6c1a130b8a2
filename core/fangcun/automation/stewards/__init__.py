"""The stewards that look after disciples, doctrine and fate, with the searches that they use."""

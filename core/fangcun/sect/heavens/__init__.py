"""What happens between two ceremonies in the heavens: the offering and the tale."""

"""The visitors on the pet, their cards, and the guest book."""

"""What the screens show of packs."""

"""The disciples who stay for ever: choosing them, affection, touch and gifts."""

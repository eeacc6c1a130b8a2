"""How every search box reads what the player types."""

import unicodedata

LONGEST_QUERY = 80
_QUOTES = str.maketrans("“”‘’", "\"\"''")


def terms_of(query: str) -> list[str]:
    return folded(query[:LONGEST_QUERY]).split()


def folded(text: str) -> str:
    """Normalise case, width and curly quotes, so that what a keyboard did to them cannot spoil a match."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_QUOTES)

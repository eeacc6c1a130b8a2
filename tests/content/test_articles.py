"""English texts stay grammatical whatever fills them in."""

import re

from fangcun.text.catalog import catalog

ARTICLE_BEFORE_ELEMENT = re.compile(r"\ban? \{(root|element)\}", re.IGNORECASE)


def test_no_article_stands_before_an_element_since_earth_needs_another_than_fire():
    assert [key for key, text in catalog("en").items() if ARTICLE_BEFORE_ELEMENT.search(text)] == []

"""Waits for what the shell paints under the pet's page, and catches text that shows only for a moment."""

from playwright.sync_api import expect

from tests.e2e.harness.pages import round_trip

_NOTE_TEXTS = """selector => {
  const texts = new Set();
  new MutationObserver(() => {
    for (const each of document.querySelectorAll(selector))
      if (each.checkVisibility()) texts.add(each.textContent);
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  return texts;
}"""


def island_shown(app):
    """Returns `app` once the shell has the whole island, with its season, and so the pet's final shape.

    Before that the window takes clicks everywhere, and then only on its controls.
    """
    expect(app.pet.locator("html[data-season][data-drawn=true]")).to_have_count(1)
    round_trip(app.pet)
    return app


def note_texts(page, selector):
    """Returns a function that lists every text which such an element has shown since this call."""
    texts = page.evaluate_handle(_NOTE_TEXTS, selector)
    return lambda: texts.evaluate("texts => [...texts]")

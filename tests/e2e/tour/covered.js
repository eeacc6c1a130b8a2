// Finds text that something else lies over: a filled box, a picture or other text. It needs `probe.js`.
(() => {
  const { scope, shows, describe, textNodes } = window.probe;
  const SLACK_PX = 1.5;
  const SAMPLES = [0.1, 0.3, 0.5, 0.7, 0.9];
  const FAINT = 0.3;
  /** These are called up or sent away by the player, and have to lie over something. */
  const PASSING = "[role=tooltip], [data-testid=guide]";

  function alpha(colour) {
    const found = /^rgba\(.*, ([\d.]+)\)$|\/ ([\d.]+)\)$/.exec(colour);
    return found ? Number(found[1] ?? found[2]) : 1;
  }

  /** Where the letters are: a line's own box is taller. */
  function letterBoxes(node) {
    const range = document.createRange();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height * 0.16,
      bottom: bottom - height * 0.16,
    }));
  }

  function common(a, b) {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return right - left > SLACK_PX && bottom - top > SLACK_PX ? { left, right, top, bottom } : null;
  }

  function isDrawnAt(picture, x, y) {
    const box = picture.getBoundingClientRect();
    const pixel = new OffscreenCanvas(1, 1).getContext("2d");
    pixel.drawImage(picture, box.left - x, box.top - y, box.width, box.height);
    return pixel.getImageData(0, 0, 1, 1).data[3] > 255 * FAINT;
  }

  /** Everything that paints, each with a test of whether it does so at a point, given what is in front there. */
  function painters() {
    return [...scope().querySelectorAll("*:not(svg *)")].flatMap((element) => {
      if (!shows(element) || element.closest(PASSING)) return [];
      const style = getComputedStyle(element);
      if (Number(style.zIndex) < 0) return []; // scenery
      let paints;
      if (element.matches("svg")) paints = (front) => front.some((each) => each !== element && element.contains(each));
      else if (element.matches("img, canvas")) paints = (front, x, y) => front.includes(element) && isDrawnAt(element, x, y);
      else if (alpha(style.backgroundColor) > FAINT || style.backgroundImage !== "none") paints = (front) => front.includes(element);
      return paints ? [{ element, box: element.getBoundingClientRect(), paints }] : [];
    });
  }

  /** What lets clicks through still hides what is behind it. */
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");

  /** What lies in front of `element` at a point; nothing if it is scrolled out of sight there. */
  function inFront(element, x, y) {
    if (!document.adoptedStyleSheets.length) document.adoptedStyleSheets = [solid];
    const stack = document.elementsFromPoint(x, y);
    return stack.slice(0, Math.max(0, stack.indexOf(element)));
  }

  /** The first of `others` that hides some of the line. Asking what is in front is slow, so it is asked sparingly. */
  function coverOf(line, others) {
    return others.find(({ element, box, paints }) => {
      const part = common(line.box, box);
      if (!part || element.contains(line.element)) return false;
      const [across, y] = [(share) => part.left + (part.right - part.left) * share, (part.top + part.bottom) / 2];
      if (!inFront(line.element, across(0.5), y).includes(element)) return false;
      return SAMPLES.map(across).some((x) => paints(inFront(line.element, x, y), x, y));
    });
  }

  function boxedParent(node) {
    let element = node.parentElement;
    while (getComputedStyle(element).display === "contents") element = element.parentElement;
    return element;
  }

  window.probe.covered = () => {
    // The away card is the pet's dialog, so only its own text counts while it is up.
    const front = document.querySelector("#away:not([hidden])") ?? document.body;
    const lines = textNodes()
      .filter((node) => front.contains(node))
      .filter((node) => shows(boxedParent(node)))
      .flatMap((node) => letterBoxes(node).map((box) => ({ text: node.data, element: boxedParent(node), box })));
    const letters = lines
      .filter(({ element }) => !element.closest(PASSING))
      .map(({ element, box }) => ({ element, box, paints: (front) => front.includes(element) }));
    const others = [...painters(), ...letters];
    const found = lines.flatMap((line) => {
      const cover = coverOf(line, others);
      return cover ? [`"${line.text.slice(0, 50)}" is covered by ${describe(cover.element)}`] : [];
    });
    if (document.adoptedStyleSheets.length) document.adoptedStyleSheets = [];
    return [...new Set(found)];
  };
})();

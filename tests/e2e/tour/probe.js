// Runs inside a page and reports what a player would stumble over there. `inspection.py` asks the questions.
(() => {
  const SLACK_PX = 1.5;
  const CONTROLS = "button, input, select, textarea, summary, a[href], [role=button], [role=tab], [tabindex='0']";
  const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

  const scope = () => [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const all = (selector) => [...scope().querySelectorAll(selector)];
  const shows = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const describe = (element) =>
    `<${element.localName} ${element.getAttribute("class") ?? element.id}> ` +
    (element.ariaLabel ?? element.textContent).slice(0, 50);
  const frame = () => new Promise(requestAnimationFrame);

  function textNodes() {
    const walker = document.createTreeWalker(scope(), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
    return nodes.filter((node) => !node.parentElement.closest("style, script, svg title, textarea"));
  }

  /** What is measured or comes into sight is drawn a frame later, and may ask for views of its own. */
  async function growsInAFrame() {
    const before = document.querySelectorAll("*").length;
    await frame();
    await harness.idle();
    return document.querySelectorAll("*").length !== before || harness.unanswered().length > 0;
  }

  /** All that is shown or spoken, but for what declares a language of its own. */
  function texts() {
    const ours = (element) => element.closest("[lang]") === document.documentElement;
    const shown = (element) => shows(element.closest("select") ?? element);
    const found = textNodes()
      .filter(({ parentElement }) => ours(parentElement) && shown(parentElement))
      .map((node) => node.data);
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"])
      for (const element of all(`[${name}]`)) if (ours(element) && shows(element)) found.push(element.getAttribute(name));
    return [...new Set(found)];
  }

  function hasBox(style) {
    const sides = ["Top", "Right", "Bottom", "Left"];
    const framed = sides.every((side) => Number.parseFloat(style[`border${side}Width`]) > 0);
    return style.display !== "inline" && (framed || style.backgroundColor !== "rgba(0, 0, 0, 0)");
  }

  /** How a line of text fails to fit: cut off by a box, spilling from the box drawn round it, or off the window. */
  function misfit(line, parent) {
    // A line's own box is taller than its letters.
    const trim = line.height * 0.16;
    const beyond = {
      X: (box) => line.left < box.left - SLACK_PX || line.right > box.right + SLACK_PX,
      Y: (box) => line.top + trim < box.top - SLACK_PX || line.bottom - trim > box.bottom + SLACK_PX,
    };
    let axes = ["X", "Y"];
    let inFlow = true;
    for (let element = parent; element !== document.body; element = element.parentElement) {
      const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
      if (style.display === "contents") continue;
      const forScreenReaders = box.width <= 1 && box.height <= 1;
      if (forScreenReaders || "pans" in element.dataset) return null;
      axes = axes.filter((axis) => !["auto", "scroll"].includes(style[`overflow${axis}`]));
      for (const axis of axes.filter((each) => beyond[each](box))) {
        if (style[`overflow${axis}`] !== "visible" || style.contain === "strict") return "is cut off by " + describe(element);
        if (inFlow && hasBox(style)) return "spills out of " + describe(element);
      }
      if (style.position === "fixed") break;
      if (style.position === "absolute") inFlow = false;
    }
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return axes.some((axis) => beyond[axis](view)) ? "is outside the window" : null;
  }

  function misfits() {
    const range = document.createRange();
    return textNodes().flatMap((node) => {
      if (!shows(node.parentElement)) return [];
      range.selectNode(node);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
      const fault = lines.map((line) => misfit(line, node.parentElement)).find(Boolean);
      return fault ? [`"${node.data.slice(0, 50)}" ${fault}`] : [];
    });
  }

  async function brokenPictures() {
    const pictures = all("img[src]");
    await Promise.allSettled(pictures.filter(({ complete }) => !complete).map((each) => each.decode()));
    return pictures.filter((each) => each.complete && !each.naturalWidth).map(({ src }) => src.slice(-60));
  }

  // Or else it leaves undecided all the text on a scroll, whose rods are pseudo-elements that lie behind none of it.
  axe.configure({ checks: [{ id: "color-contrast", options: { ...axe._audit.checks["color-contrast"].options, ignorePseudo: true } }] });

  async function violations() {
    const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
    const why = ({ html, failureSummary }) => `${html.slice(0, 120)} ${failureSummary.split("\n")[1]}`;
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${why(node)}`));
  }

  let moved = [];
  for (const type of ["animationstart", "transitionrun"])
    addEventListener(type, ({ target }) => moved.push(describe(target)), true);
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...parts) {
    const animation = animate.apply(this, parts);
    if (animation.effect.getComputedTiming().activeDuration > 0) moved.push(describe(this));
    return animation;
  };

  /** What has moved since the last call, or is moving. */
  function motions() {
    const running = document.getAnimations().filter(({ playState }) => playState === "running");
    const found = [...moved, ...running.map(({ effect }) => describe(effect.target))];
    moved = [];
    return [...new Set(found)];
  }

  let controls = [];
  /** For each element that has had the focus, whether that could be seen. */
  const focused = new Map();

  function hasRing(element) {
    const ringed = (style) => style.outlineStyle !== "none" && Number.parseFloat(style.outlineWidth) >= 1;
    const wearers = [element, element.closest("label"), ...element.children].filter((each) => each && shows(each));
    return wearers.some((each) => ringed(getComputedStyle(each)));
  }
  addEventListener("focusin", ({ target }) => focused.set(target, focused.get(target) || hasRing(target)), true);

  /** Returns how many presses of Tab it takes to go all the way round. */
  function beginWalk() {
    const clickable = (element) =>
      element.onclick && !element.closest(CONTROLS) && !element.querySelector(CONTROLS);
    document.activeElement.blur();
    focused.clear();
    controls = all("*").filter(
      (each) => (each.matches(CONTROLS) || clickable(each)) && !each.closest(":disabled, [aria-hidden=true], [inert]"),
    );
    controls = controls.filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const scrollers = all("*").filter((each) => each.scrollHeight > each.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(each).overflowY));
    const stops = controls.filter((each) => each.tabIndex >= 0 && (each.type !== "radio" || each.checked));
    return stops.length + scrollers.length + all("[role=radiogroup]:not(:has(:checked))").length + 2;
  }

  function endWalk() {
    // Arrow keys lead on from wherever Tab came to in a group that has one stop. A Map's loop takes in what is added.
    const roving = controls.filter(({ tabIndex }) => tabIndex < 0);
    for (const element of focused.keys()) {
      if (!roving.some((each) => each.parentElement === element.parentElement)) continue;
      for (const key of ARROWS) {
        element.focus();
        element.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true, cancelable: true }));
      }
    }
    const groups = new Set([...focused.keys()].filter(({ type }) => type === "radio").map(({ name }) => name));
    const reached = (each) => focused.has(each) || (each.type === "radio" && groups.has(each.name));
    document.activeElement.blur();
    for (const each of all("*")) if (each.scrollTop) each.scrollTop = 0;
    return [
      ...controls.filter((each) => each.isConnected && !each.disabled && !reached(each)).map((each) => `no key reaches ${describe(each)}`),
      ...[...focused].filter(([, seen]) => !seen).map(([each]) => `the focus does not show on ${describe(each)}`),
    ];
  }

  /** A selector for each tab and page on offer, with whether it is the one on show. `switches` label radio groups. */
  function pages(switches) {
    const found = {};
    for (const name of ["data-tab", "data-page", "data-mechanism"])
      for (const each of all(`[${name}]`))
        found[`[${name}="${each.getAttribute(name)}"]`] = each.matches("[aria-current], [aria-pressed=true], [data-window]");
    for (const group of all("[role=radiogroup]").filter(({ ariaLabel }) => switches.includes(ariaLabel)))
      for (const each of group.querySelectorAll("input")) found[`input[value="${each.value}"]`] = each.checked;
    return found;
  }

  window.probe = { growsInAFrame, texts, misfits, brokenPictures, violations, motions, beginWalk, endWalk, pages };
  Object.assign(window.probe, { scope, shows, describe, textNodes });
})();

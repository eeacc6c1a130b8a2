// Runs inside a page, and waits for what a test cannot see from outside. `pages.py` is its Python side.
window.harness ??= (() => {
  /** Resolves once the page has nothing else to do, so React has drawn and run its effects. It needs no timer. */
  const idle = (delay = 0) => scheduler.postTask(() => {}, { priority: "background", delay });

  async function until(condition, patienceMs) {
    const deadline = performance.now() + patienceMs;
    for (await idle(); !condition(); await idle(4)) if (performance.now() > deadline) return false;
    return true;
  }

  // A forecast asks for one slice after another for many seconds, and only its own line changes.
  const unanswered = () => fangcun.unanswered().filter((name) => name !== "goal_forecast");

  async function answered(patienceMs) {
    if (!(await until(() => !unanswered().length, patienceMs))) throw new Error(`no answer to ${unanswered()}`);
  }

  /** Views are drawn in the order of subscription, so a new one's arrival means that the others are fresh. */
  async function settle(patienceMs) {
    await answered(patienceMs);
    const stop = fangcun.subscribe("settings", {}, () => stop());
    await answered(patienceMs);
    document.body.getBoundingClientRect(); // a layout, which asks for any font that new text needs
    await document.fonts.ready;
  }

  async function standsStill(element) {
    const carries = ({ effect }) => !effect.pseudoElement && effect.target.contains(element);
    await Promise.allSettled(document.getAnimations().filter(carries).map(({ finished }) => finished));
  }

  const isPainted = (patienceMs) => until(() => performance.getEntriesByName("first-contentful-paint").length, patienceMs);

  let heard = {};
  addEventListener("pointermove", (event) => (heard.move = event), true);
  addEventListener("pointerup", () => (heard.pointerup = (heard.pointerup ?? 0) + 1), true);
  addEventListener("keyup", ({ key }) => (heard[key] = (heard[key] ?? 0) + 1), true);
  const listenAfresh = () => void (heard = {});
  const hears = (release, count, patienceMs) => until(() => heard[release] >= count, patienceMs);

  /** Whether the pointer has come to the element, and is still on it once any preview that this asked for shows. */
  async function isPointedAt(element, patienceMs) {
    const [SLACK_PX, ARRIVAL_MS] = [2, 1000];
    const within = (at, from, to) => at >= from - SLACK_PX && at <= to + SLACK_PX;
    const isOn = () => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return within(heard.move?.clientX, left, right) && within(heard.move?.clientY, top, bottom);
    };
    if (!(await until(isOn, ARRIVAL_MS))) return false;
    await answered(patienceMs);
    return isOn();
  }

  return { idle, unanswered, settle, standsStill, isPainted, listenAfresh, hears, isPointedAt };
})();

// The guide in the panel: a founder's portrait and bubble, beside the control to click next.

import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { send } from "../bridge";
import { useText, useView } from "../bridge/react";
import { Portrait } from "../disciples/Portrait";
import type { GuideStep } from "../generated/types";
import { usePlace } from "../panel/place";
import { tabOf } from "../panel/tabs";
import { Button, runCommand, vars } from "../ui";
import { beside } from "./beside";
import styles from "./Guide.module.css";
import { nextStop, type Stop } from "./trail";

/** A step with no screen happens on the pet, except for the farewell, which has nothing to click. */
const isOnPet = (step: GuideStep) => !step.screen && !step.only_tells;

export function Guide() {
  const step = useView("guide")?.step;
  const shown = usePlace(({ screen }) => screen);
  // The guide never shows over the settings or the handbook. A step on the pet is mentioned only on the halls
  // screen.
  if (!step || tabOf(shown).place === "corner" || (isOnPet(step) && shown !== "halls")) return null;
  return <Bubble key={step.id} step={step} shown={shown} />;
}

/**
 * Finds the control to point at. Screens render asynchronously, so it searches again whenever the page
 * changes.
 */
function useStop(step: GuideStep, shown: string) {
  const [found, setFound] = useState<{ stop: Stop | null; box?: DOMRect }>({ stop: null });
  useLayoutEffect(() => {
    const look = () => {
      const stop = nextStop(step, shown);
      const box = stop?.control.getBoundingClientRect();
      setFound((last) =>
        last.stop?.control === stop?.control && JSON.stringify(last.box) === JSON.stringify(box)
          ? last
          : { stop, box },
      );
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-pressed"] });
    const moves = ["scroll", "animationend", "resize"];
    for (const move of moves) addEventListener(move, look, true);
    look();
    return () => {
      observer.disconnect();
      for (const move of moves) removeEventListener(move, look, true);
    };
  }, [step, shown]);
  const control = found.stop?.control;
  useLayoutEffect(() => {
    control?.setAttribute("data-pointed", "");
    return () => control?.removeAttribute("data-pointed");
  }, [control]);
  return found;
}

/** A change of screen within this time is taken to be the panel opening, not the player leaving. */
const READ_MS = 1500;

/** Whether the player has seen the bubble and then gone to a screen that it did not ask for. */
function useWandered(step: GuideStep, shown: string) {
  const [readOn, setReadOn] = useState<string | null>(null);
  useEffect(() => {
    if (readOn) return;
    const timer = setTimeout(() => setReadOn(shown), READ_MS);
    return () => clearTimeout(timer);
  }, [readOn, shown]);
  return readOn !== null && shown !== readOn && step.screen !== null && tabOf(shown) !== tabOf(step.screen);
}

function Bubble({ step, shown }: { step: GuideStep; shown: string }) {
  const t = useText();
  const { id, heard, screen } = step;
  const { stop, box } = useStop(step, shown);
  const ref = useRef<HTMLElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const [width, height] = [ref.current?.offsetWidth ?? 0, ref.current?.offsetHeight ?? 0];
    if (width !== size.width || height !== size.height) setSize({ width, height });
  });
  useEffect(() => {
    if (!heard) void send({ type: "hear_step", step: id });
  }, [id, heard]);
  const arrived = step.target === "tab" && screen !== null && tabOf(screen) === tabOf(shown);
  const wasAway = useRef(!arrived);
  useEffect(() => {
    if (arrived && wasAway.current) void send({ type: "pass_step", step: id });
  }, [id, arrived]);

  // If the player went elsewhere, hide the bubble. The highlight stays on the tab.
  if (useWandered(step, shown)) return null;
  const at = box && beside(box, size, { width: innerWidth, height: innerHeight });
  const cue = isOnPet(step)
    ? t("guide.on_island")
    : screen && stop?.leg === "tab" && !arrived
      ? t("guide.open_tab", { tab: t(tabOf(screen).label) })
      : stop?.leg === "school"
        ? step.pick_school
        : stop?.leg === "subject" && step.pick;
  return (
    <aside
      ref={ref}
      aria-label={t("guide.title")}
      data-testid="guide"
      data-step={id}
      data-side={at?.side}
      className={styles.bubble}
      style={at && { left: at.left, top: at.top, ...vars({ tail: `${at.tail}px` }) }}
    >
      <Portrait look={step.speaker.look} size={56} />
      <div aria-live="polite">
        <p className={styles.who}>
          <b>{step.title}</b> <small>{step.speaker.name}</small>
        </p>
        <p>{step.line}</p>
        {cue && <p className={styles.cue}>{cue}</p>}
      </div>
      <p className={styles.ways}>
        {step.target !== "none" && (
          <button type="button" className={styles.skip} onClick={() => runCommand({ type: "skip_guide" })}>
            {t("guide.skip")}
          </button>
        )}
        <Button
          small
          tone={step.only_tells ? "gold" : "plain"}
          onClick={() => runCommand({ type: "pass_step", step: id })}
        >
          {t(step.only_tells ? "guide.understood" : "guide.later")}
        </Button>
      </p>
    </aside>
  );
}

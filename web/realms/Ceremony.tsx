// The ceremony: the island climbs through the clouds, the gates part, and the new place is named.

import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { svg } from "../art/draw";
import { hallArt } from "../art/halls";
import { ornamentSvg } from "../art/island";
import { CLOUD_BANK } from "../art/scenery";
import { useText } from "../bridge/react";
import { prefersStillness } from "../bridge/stillness";
import type { RealmView } from "../generated/types";
import { Art, Button, classes, vars } from "../ui";
import { play, type SoundName } from "../ui/sound";
import { Attendants } from "./Attendants";
import styles from "./Ceremony.module.css";
import { IslandArt } from "./IslandArt";

type Phase = "rising" | "arriving" | "still";

/** How long each phase lasts, and its sounds by time and pitch. The style sheet keeps the same times. */
const SCORE: Record<
  Exclude<Phase, "still">,
  { ms: number; next: Phase; sounds: [number, SoundName, number][] }
> = {
  rising: {
    ms: 5000,
    next: "arriving",
    sounds: [
      [0, "gong", 1],
      [900, "gong", 1.125],
      [1800, "gong", 1.5],
      [2500, "swish", 0.6],
      [3100, "swish", 0.8],
      [3600, "swish", 1.1],
      [4900, "knock", 0.5],
    ],
  },
  arriving: {
    ms: 4600,
    next: "still",
    sounds: [
      [300, "gong", 0.75],
      [1400, "fanfare", 1],
      ...[1, 1.125, 1.25, 1.5, 1.667, 2].map((pitch, step): [number, SoundName, number] => [
        2500 + step * 220,
        "chime",
        pitch,
      ]),
    ],
  },
};
const CLOUD = svg([-42, -48, 96, 96], CLOUD_BANK);
const CLOUDS = [8, 70, 30, 84, 2, 58, 20, 76];
const turn = (index: number) => vars({ turn: index });

/** `before` is the view from before the command, whose gate is the one being passed. */
export function Ceremony({ before, onClose }: { before: RealmView; onClose: () => void }) {
  const t = useText();
  const ref = useRef<HTMLDialogElement>(null);
  const [calm] = useState(prefersStillness);
  const [phase, setPhase] = useState<Phase>(calm ? "still" : "rising");
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    if (calm) play("gong");
    return () => dialog?.close();
  }, [calm]);
  useEffect(() => {
    if (phase === "still") return;
    const { ms, next, sounds } = SCORE[phase];
    const timers = sounds.map(([at, name, pitch]) => setTimeout(() => play(name, pitch), at));
    timers.push(setTimeout(() => setPhase(next), ms));
    return () => timers.forEach(clearTimeout);
  }, [phase]);
  const { gate, ornaments } = before;
  const realm = before.realms[gate.realm - 1];
  const newSky = gate.sky?.id === before.sky?.id ? null : gate.sky;
  const advance = () => (phase === "still" ? onClose() : setPhase("still"));
  return (
    <dialog
      ref={ref}
      aria-label={t("realm_screen.ceremony")}
      data-phase={phase}
      className={classes(styles.ceremony, phase === "arriving" && styles.arriving)}
      onCancel={onClose}
    >
      {phase === "rising" ? (
        <div className={styles.night}>
          {CLOUDS.map((left, index) => (
            <i key={left} className={styles.cloud} style={{ left: `${left}%`, ...turn(index) }}>
              <Art svg={CLOUD} size={240} />
            </i>
          ))}
          <IslandArt
            realm={before.realm}
            ornaments={ornaments}
            sky={before.sky?.id}
            className={styles.climber}
          />
          <p className={styles.verse}>{t("realm_screen.rising")}</p>
        </div>
      ) : (
        <>
          <div className={styles.rays} />
          <IslandArt
            realm={gate.realm}
            ornaments={gate.ornament ? [...ornaments, gate.ornament.id] : ornaments}
            sky={gate.sky?.id}
            className={styles.island}
          />
          <div className={styles.proclamation}>
            <h2>{gate.place}</h2>
            <p style={turn(0)}>
              {newSky && <b>{newSky.name}</b>}
              {newSky?.lore ?? gate.verse}
            </p>
            <p style={turn(1)} className={styles.reward}>
              {gate.gains}
            </p>
            {gate.ornament ? (
              <div style={turn(2)}>
                <Art svg={ornamentSvg(gate.ornament.id)} size={110} className={styles.ornament} />
                {t("realm_screen.ornament", { name: gate.ornament.name })}
              </div>
            ) : (
              <>
                <p style={turn(2)}>
                  <b>{t("realm_screen.rule", { name: realm?.rule ?? "" })}</b>
                  {realm?.rule_text}
                </p>
                <ul>
                  {realm?.halls.map(({ id, name }, index) => (
                    <li key={id} style={turn(3 + index / 2)}>
                      <Art src={hallArt(id)} size={56} />
                      <small>{name}</small>
                    </li>
                  ))}
                </ul>
              </>
            )}
          </div>
        </>
      )}
      <Attendants key={String(phase === "rising")} who={before.attendants} rising={phase === "rising"} />
      {phase !== "still" && (
        <div className={styles.doors}>
          <i />
          <i />
        </div>
      )}
      <Button tone={phase === "still" ? "gold" : "plain"} className={styles.onward} onClick={advance}>
        {phase === "still" ? t("realm_screen.enter") : t("realm_screen.skip")}
      </Button>
    </dialog>
  );
}

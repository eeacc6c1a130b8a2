// A scene, a line at a time. It counts as seen once its last line has been reached.

import { type ReactNode, useState } from "react";
import { useText, useView } from "../bridge/react";
import type { SceneView } from "../generated/types";
import { Button, classes, Dialog, runCommand, takeFocus } from "../ui";
import { play } from "../ui/sound";
import { Acting } from "./Acting";
import styles from "./Scene.module.css";

interface Props {
  disciple: number;
  scene: number;
  onClose: () => void;
}

export function Scene({ disciple, scene, onClose }: Props) {
  const view = useView("scene", { disciple, scene });
  if (!view?.lines.length) return null;
  return (
    <Reading view={view} onClose={onClose} onEnd={() => runCommand({ type: "see_scene", disciple, scene })} />
  );
}

interface ReadingProps {
  view: SceneView;
  /** Drawn behind the actors, in place of the hills. */
  scenery?: ReactNode;
  onClose: () => void;
  onEnd: () => void;
}

export function Reading({ view, scenery, onClose, onEnd }: ReadingProps) {
  const t = useText();
  const [index, setIndex] = useState(0);
  const line = view.lines[index];
  const last = view.lines.length - 1;
  const next = () => {
    if (index === last) return onClose();
    setIndex(index + 1);
    if (index + 1 < last) return;
    play("chime");
    onEnd();
  };
  return (
    <Dialog
      title={view.title}
      width={620}
      onClose={onClose}
      actions={
        <>
          <small className={styles.count}>{t("ui.progress", { done: index + 1, target: last + 1 })}</small>
          <Button data-repeats aria-disabled={index === 0} onClick={() => setIndex(Math.max(0, index - 1))}>
            {t("scene.previous")}
          </Button>
          <Button
            ref={takeFocus}
            tone="gold"
            data-testid="onward"
            data-repeats={index < last || undefined}
            onClick={next}
          >
            {t(index === last ? "scene.end" : "scene.next")}
          </Button>
        </>
      }
    >
      <div className={classes(styles.stage, view.night && styles.night)}>
        {scenery}
        {line?.stage.map(({ who, pose, speaking }) => (
          <Acting
            key={`${who.id} ${pose} ${speaking && index}`}
            look={who.look}
            pose={pose}
            size={170}
            className={classes(styles.actor, speaking && styles.speaking)}
          />
        ))}
      </div>
      <div role="status" className={classes(styles.line, !line?.speaker && styles.narration)}>
        <b>{line?.speaker}</b>
        <p data-testid="line">{line?.text}</p>
      </div>
    </Dialog>
  );
}

// The learning queue: what it is saving for, and a dialog in which to reorder it.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { LessonsView } from "../generated/types";
import { Art, Button, Dialog, Meter, runCommand } from "../ui";
import styles from "./Doctrine.module.css";

export function Lessons({ lessons }: { lessons: LessonsView }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const queue = lessons.rows.map(({ technique }) => technique);
  const set = (techniques: string[]) => runCommand({ type: "set_lessons", techniques });
  const without = (technique: string) => queue.filter((each) => each !== technique);
  const move = (technique: string, to: number) => {
    const others = without(technique);
    if (to >= 0 && to < queue.length) void set([...others.slice(0, to), technique, ...others.slice(to)]);
  };
  return (
    <div className={styles.strip}>
      <div>
        <small>{lessons.saving}</small>
        {queue.length > 0 && <Meter label={t("doctrine_screen.queue")} share={lessons.share} tone="gold" />}
      </div>
      <Button small onClick={() => setOpen(true)}>
        {t("doctrine_screen.queue")} {lessons.count}
      </Button>
      {open && (
        <Dialog
          title={t("doctrine_screen.queue")}
          width={540}
          onClose={() => setOpen(false)}
          actions={
            <>
              <Button disabled={!queue.length} onClick={() => set([])}>
                {t("doctrine_screen.clear")}
              </Button>
              <Button onClick={() => setOpen(false)}>{t("ui.close")}</Button>
            </>
          }
        >
          <p>{lessons.saving}</p>
          <ol className={styles.queue}>
            {lessons.rows.map(({ technique, school, name, effect, wait, first }, index) => (
              <li key={technique}>
                <Art src={iconArt(`school_${school}`)} size={28} />
                <p>
                  {name}
                  <small>{t("ui.joined", { first: effect, second: wait })}</small>
                  {first && <small>{first}</small>}
                </p>
                <Button
                  small
                  data-repeats
                  aria-label={t("doctrine_screen.earlier", { name })}
                  aria-disabled={index === 0}
                  onClick={() => move(technique, index - 1)}
                >
                  ↑
                </Button>
                <Button
                  small
                  data-repeats
                  aria-label={t("doctrine_screen.later", { name })}
                  aria-disabled={index === queue.length - 1}
                  onClick={() => move(technique, index + 1)}
                >
                  ↓
                </Button>
                <Button
                  small
                  aria-label={t("doctrine_screen.remove", { name })}
                  onClick={() => set(without(technique))}
                >
                  ×
                </Button>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}

// A pocket world's law, and the dialog that also explains harmony and holds a hint.

import { useState } from "react";
import { useText } from "../bridge/react";
import type { PocketView } from "../generated/types";
import { Button, Dialog, Heading } from "../ui";
import styles from "./Trials.module.css";

export function LawLines({ lines }: { lines: string[] }) {
  return (
    <ul className={styles.law}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function LawButton({ world }: { world: PocketView }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const [hinted, setHinted] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button small data-testid="law" onClick={() => setOpen(true)}>
        {t("trial_screen.law")}
      </Button>
      {open && (
        <Dialog
          title={world.name}
          width={560}
          onClose={close}
          actions={
            <>
              <Button picked={hinted} data-testid="hint" onClick={() => setHinted(!hinted)}>
                {t("trial_screen.hint")}
              </Button>
              <Button onClick={close}>{t("ui.close")}</Button>
            </>
          }
        >
          <div>
            <Heading>{t("trial_screen.each_hall")}</Heading>
            <LawLines lines={world.law} />
            <Heading>{world.harmony}</Heading>
            <p>{t("trial_screen.how_harmony")}</p>
            <Heading aside={<small>{world.progress.text}</small>}>{t("trial_screen.gathered")}</Heading>
            <p>{t("trial_screen.how_caretaker")}</p>
          </div>
          {hinted && <LawLines lines={[world.hint]} />}
        </Dialog>
      )}
    </>
  );
}

// The version and its news, help with a fault, and the licence of each work that the game is made of.

import { useEffect, useState } from "react";
import { ask, type Outcome } from "../bridge";
import { useText } from "../bridge/react";
import type { AboutAnswer, CreditRow } from "../generated/types";
import { Button, Dialog } from "../ui";
import styles from "./About.module.css";
import { News } from "./News";
import { SettingRow } from "./SettingRow";
import shared from "./Settings.module.css";
import { SupportRow } from "./SupportRow";

export function AboutSection() {
  const t = useText();
  const [read, setRead] = useState<Outcome<AboutAnswer>>();
  const [open, setOpen] = useState<CreditRow | null>(null);
  useEffect(() => void ask({ type: "read_about" }).then(setRead), []);
  if (!read?.answer) return <p role="status">{read?.refusal ?? t("about.reading")}</p>;
  const close = () => setOpen(null);
  return (
    <>
      <SettingRow label={t("game.title")} hint={t("about.tagline")}>
        <div className={shared.together}>
          <span data-testid="version">{t("about.version", { version: read.answer.version })}</span>
          <News version={read.answer.version} />
        </div>
      </SettingRow>
      <SupportRow />
      <p className={styles.thanks}>{t("about.thanks")}</p>
      <ul className={styles.works} aria-label={t("about.works")}>
        {read.answer.works.map((work) => (
          <li key={work.name}>
            <button type="button" lang="en" onClick={() => setOpen(work)}>
              {work.name}
              <small>{work.licence}</small>
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <Dialog
          title={open.name}
          width={700}
          onClose={close}
          actions={<Button onClick={close}>{t("ui.close")}</Button>}
        >
          <textarea className={styles.terms} lang="en" readOnly aria-label={open.licence} value={open.text} />
        </Dialog>
      )}
    </>
  );
}

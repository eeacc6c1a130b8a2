// A strip under the bar for what cannot wait: a catch-up, a doubtful clock, a save that fails.

import { type ReactNode, useState } from "react";
import { ask } from "../bridge";
import { useText, useView } from "../bridge/react";
import { Button, Meter } from "../ui";
import styles from "./Standing.module.css";

export function Standing() {
  const t = useText();
  const view = useView("standing");
  if (!view) return null;
  const { catch_up, clock_question, warning, fallback } = view;
  return (
    <div className={styles.strips}>
      {fallback && (
        <Strip title={t("standing.fallback")} urgent>
          <p>{fallback}</p>
          <Button small onClick={() => ask({ type: "dismiss_fallback" })}>
            {t("standing.understood")}
          </Button>
        </Strip>
      )}
      {clock_question && (
        <Strip title={t("standing.clock")} urgent>
          <p>{clock_question}</p>
          <Button small onClick={() => ask({ type: "answer_clock", right: false })}>
            {t("standing.clock_wrong")}
          </Button>
          <Button small tone="gold" onClick={() => ask({ type: "answer_clock", right: true })}>
            {t("standing.clock_right")}
          </Button>
        </Strip>
      )}
      {catch_up && (
        <Strip title={t("standing.catching_up")}>
          <div className={styles.meter}>
            <Meter label={t("standing.catching_up")} share={catch_up.share} text={catch_up.text} />
          </div>
          <p>{catch_up.text}</p>
          <span>{t("standing.may_quit")}</span>
        </Strip>
      )}
      {warning && <Warning cause={warning} />}
    </div>
  );
}

/** Play goes on under it, perhaps for hours, so it folds to a tag. It never closes. */
function Warning({ cause }: { cause: string }) {
  const t = useText();
  const [folded, setFolded] = useState(false);
  const toggle = () => setFolded(!folded);
  if (folded) {
    return (
      <Button small tone="danger" className={styles.tag} aria-expanded={false} onClick={toggle}>
        {t("standing.warning")}
      </Button>
    );
  }
  return (
    <Strip title={t("standing.warning")} urgent>
      <p>{cause}</p>
      <Button small aria-expanded onClick={toggle}>
        {t("standing.fold")}
      </Button>
    </Strip>
  );
}

function Strip({ title, urgent, children }: { title: string; urgent?: boolean; children: ReactNode }) {
  return (
    <section className={styles.strip} role={urgent ? "alert" : undefined} aria-label={title}>
      <b>{title}</b>
      {children}
    </section>
  );
}

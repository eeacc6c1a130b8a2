// A strip under the bar for what cannot wait: a catch-up, a doubtful clock, a save that fails.

import type { ReactNode } from "react";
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
      {warning && (
        <Strip title={t("standing.warning")} urgent>
          <p>{warning}</p>
        </Strip>
      )}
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
    </div>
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

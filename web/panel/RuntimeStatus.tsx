// Strips under the bar for urgent matters: catching up on time away, a question, a notice, or a failed save.

import { type ReactNode, useState } from "react";
import { ask } from "../bridge";
import { useText, useView } from "../bridge/react";
import type { QuestionView } from "../generated/types";
import { Button, Meter, toast } from "../ui";
import styles from "./RuntimeStatus.module.css";

export function RuntimeStatus() {
  const t = useText();
  const view = useView("standing");
  if (!view) return null;
  const { catch_up, question, warning, notice } = view;
  return (
    <div className={styles.strips}>
      {notice && (
        <Strip title={notice.title} urgent>
          <p>{notice.text}</p>
          <Button small onClick={() => ask({ type: "dismiss_notice" })}>
            {t("standing.understood")}
          </Button>
        </Strip>
      )}
      {view.missing_packs && (
        <Strip title={t("packs.missing_title")}>
          <p>{view.missing_packs}</p>
          <Button small onClick={() => ask({ type: "note_missing_packs" })}>
            {t("standing.understood")}
          </Button>
        </Strip>
      )}
      {question && <Question key={question.kind} {...question} />}
      {catch_up && (
        <Strip title={t("standing.catching_up")}>
          <div className={styles.meter}>
            <Meter label={t("standing.catching_up")} share={catch_up.share} text={catch_up.text} />
          </div>
          <p>
            {catch_up.text} · {catch_up.wait}
          </p>
          <span>{t("standing.may_quit")}</span>
        </Strip>
      )}
      {warning && <Warning cause={warning} />}
    </div>
  );
}

function Question({ kind, title, lines, yes, no }: QuestionView) {
  async function answer(yes: boolean) {
    const { refusal } = await ask({ type: "answer_question", kind, yes });
    if (refusal) toast(refusal, "refusal");
  }
  return (
    <Strip title={title} urgent>
      <p style={{ whiteSpace: "pre-line" }}>{lines.join("\n")}</p>
      <Button small onClick={() => answer(false)}>
        {no}
      </Button>
      <Button small tone="gold" onClick={() => answer(true)}>
        {yes}
      </Button>
    </Strip>
  );
}

/**
 * The warning that saving fails. Play may go on for hours, so it can be folded to a tag, but never closed.
 */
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

// The page of training: the disciple inside an arch of nine stages, and the next breakthrough.

import { useState } from "react";
import { useText } from "../bridge/react";
import type { DiscipleCard, TrainingView } from "../generated/types";
import { BreakdownDialog, Button, classes, Meter, runCommand, vars } from "../ui";
import { play } from "../ui/sound";
import { OrderGain } from "./OrderGain";
import { Posed } from "./Posed";
import { DUTY_POSES } from "./Seat";
import styles from "./Training.module.css";
import type { Act, Reaction } from "./useReaction";

const ACT_POSES = { petted: "petted", succeeded: "breakthrough", failed: "doze" } as const;

interface Props {
  disciple: DiscipleCard;
  training: TrainingView;
  reaction: Reaction | null;
  react: (act: Act) => void;
  onAscend: () => void;
}

export function Training({ disciple, training, reaction, react, onAscend }: Props) {
  const t = useText();
  const [explaining, setExplaining] = useState(false);
  const breakThrough = async () => {
    const events = await runCommand({ type: "break_through", disciple: disciple.id });
    if (!events) return;
    const passed = events.some(({ type }) => type === "broke_through");
    play(passed ? "fanfare" : "defeat");
    react(passed ? "succeeded" : "failed");
  };
  const pose = reaction ? ACT_POSES[reaction.act] : DUTY_POSES[disciple.doing];
  const verdict = reaction && reaction.act !== "petted" ? reaction.act : null;
  return (
    <div className={styles.page}>
      <div className={styles.arch}>
        <ol aria-label={t("disciple_screen.stages")}>
          {training.stages.map((name, index) => (
            <li
              key={name}
              title={name}
              aria-label={name}
              aria-current={index === training.passed ? "step" : undefined}
              className={classes(styles.bead, index < training.passed && styles.passed)}
              style={vars({ place: index })}
            >
              {index + 1}
            </li>
          ))}
        </ol>
        <Posed
          look={disciple.look}
          pose={pose}
          tick={reaction?.frame}
          size={160}
          className={classes(styles.figure, verdict && styles[verdict])}
        />
        <p role="status">{verdict && <b className={styles.verdict}>{t(`disciple_screen.${verdict}`)}</b>}</p>
      </div>
      <div className={styles.line}>
        <b className={styles.stage}>{disciple.stage}</b>
        <small>{training.status}</small>
      </div>
      <Meter label={disciple.stage} share={disciple.share} tone={disciple.awaits ? "gold" : "jade"} />
      {training.passed === training.stages.length ? (
        <Button tone="gold" className={styles.act} onClick={onAscend}>
          {t("disciple_screen.ascend")}
        </Button>
      ) : (
        <>
          <Button
            tone={disciple.awaits ? "gold" : "plain"}
            aria-disabled={!disciple.awaits}
            className={styles.act}
            data-testid="break-through"
            onClick={breakThrough}
          >
            {t("disciple_screen.break_through")} <small>{training.chance}</small>
          </Button>
          {disciple.awaits && (
            <small>
              <OrderGain
                key={disciple.id}
                lead={t("disciple_screen.if_success")}
                command={{ type: "break_through", disciple: disciple.id }}
              />
            </small>
          )}
          <small className={styles.hint}>{training.hint}</small>
        </>
      )}
      <div className={styles.line}>
        <small>{training.to_ascension}</small>
        <Button small onClick={() => setExplaining(true)}>
          {t("disciple_screen.speed")}
        </Button>
      </div>
      {explaining && (
        <BreakdownDialog
          title={t("disciple_screen.speed")}
          breakdown={training.breakdown}
          note={t("disciple_screen.speed_note")}
          onClose={() => setExplaining(false)}
        />
      )}
    </div>
  );
}

// The dialog for recruiting: three candidates or, in the first day, only the five grades.

import { useState } from "react";
import { discipleSvg } from "../art/disciple";
import { useText, useView } from "../bridge/react";
import type { RecruitingView } from "../generated/types";
import { goTo } from "../panel/place";
import { Art, Button, Dialog, GradeTag, PurchaseButton, runCommand } from "../ui";
import { play } from "../ui/sound";
import { Candidates } from "./Candidates";
import styles from "./Dialogs.module.css";
import { OrderGain } from "./OrderGain";

export function Recruiting({ onClose }: { onClose: () => void }) {
  const t = useText();
  const view = useView("recruiting");
  if (!view) return null;
  const recruit = async (grade: number, candidate: number | null) => {
    const joined = (await runCommand({ type: "recruit", grade, candidate }))?.find(
      (event) => event.type === "recruited",
    );
    if (!joined) return;
    play("chime");
    goTo("disciples", String(joined.disciple));
    if (view.last_seat) onClose();
  };
  return (
    <Dialog
      title={t("recruiting.title")}
      width={880}
      onClose={onClose}
      actions={
        <>
          <p role="status" className={styles.note}>
            {view.note}
          </p>
          <Button onClick={onClose}>{t("ui.close")}</Button>
        </>
      }
    >
      {view.candidates.length > 0 ? (
        <Candidates view={view} onRecruit={recruit} />
      ) : (
        <Grades view={view} onRecruit={(grade) => recruit(grade, null)} />
      )}
    </Dialog>
  );
}

function Grades({ view, onRecruit }: { view: RecruitingView; onRecruit: (grade: number) => Promise<void> }) {
  const t = useText();
  const [pointed, setPointed] = useState<number | null>(null);
  const considered = view.has_seat ? view.grades.find(({ look }) => look.grade === pointed) : undefined;
  const recruit = (grade: number) => {
    setPointed(null); // Done first, or the reply would wait for the next recruit to be previewed.
    return onRecruit(grade);
  };
  return (
    <>
      <ul className={styles.candidates}>
        {view.grades.map(({ look, name, about, benefits, offer }) => (
          <li
            key={look.grade}
            data-grade={look.grade}
            onPointerEnter={() => setPointed(look.grade)}
            onFocus={() => setPointed(look.grade)}
          >
            <Art svg={discipleSvg(look, "stand")} size={124} className={styles.disc} />
            <GradeTag grade={look.grade}>{name}</GradeTag>
            <small className={styles.about}>{about}</small>
            <div className={styles.benefits}>
              {(benefits.length ? benefits : [t("recruiting.plain")]).map((benefit) => (
                <p key={benefit}>{benefit}</p>
              ))}
            </div>
            <PurchaseButton offer={offer} onBuy={() => recruit(look.grade)}>
              {t("roster_screen.recruit")}
            </PurchaseButton>
          </li>
        ))}
      </ul>
      <p className={styles.considered}>
        {considered ? (
          <OrderGain
            key={considered.name}
            lead={t("recruiting.gain_of", { grade: considered.name })}
            command={{ type: "recruit", grade: considered.look.grade }}
          />
        ) : (
          view.has_seat && t("recruiting.point")
        )}
      </p>
    </>
  );
}

// The five grades of recruit, each with what they bring and what they cost.

import { discipleSvg } from "../art/disciple";
import { useText, useView } from "../bridge/react";
import { goTo } from "../panel/place";
import { Art, Button, Dialog, GradeTag, PurchaseButton, runCommand } from "../ui";
import { play } from "../ui/sound";
import styles from "./Dialogs.module.css";

export function Recruiting({ onClose }: { onClose: () => void }) {
  const t = useText();
  const view = useView("recruiting");
  if (!view) return null;
  const recruit = async (grade: number) => {
    const joined = (await runCommand({ type: "recruit", grade }))?.find(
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
      <ul className={styles.candidates}>
        {view.candidates.map(({ look, name, about, benefits, offer }) => (
          <li key={look.grade} data-grade={look.grade}>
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
    </Dialog>
  );
}

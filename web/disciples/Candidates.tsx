// The three candidates at the gate, above the grade at which one would join.

import { useState } from "react";
import { discipleSvg } from "../art/disciple";
import { useText } from "../bridge/react";
import type { RecruitingView } from "../generated/types";
import { Art, Button, ElementTag, GradeTag, PurchaseButton, runCommand, Tag, Tile } from "../ui";
import styles from "./Candidates.module.css";
import { OrderGain } from "./OrderGain";

interface Props {
  view: RecruitingView;
  onRecruit: (grade: number, candidate: number) => Promise<void>;
}

export function Candidates({ view, onRecruit }: Props) {
  const t = useText();
  const [grade, setGrade] = useState(0);
  const chosen = view.grades[grade];
  if (!chosen) return null;
  return (
    <>
      <ul className={styles.cards}>
        {view.candidates.map(({ id, name, look, quirk, gift, starts, promised }) => (
          <li key={id} data-candidate={id} data-rare={gift !== ""}>
            <div className={styles.who}>
              <Art svg={discipleSvg({ ...look, grade }, "stand")} size={84} className={styles.disc} />
              <div>
                <h3>{name}</h3>
                <ElementTag element={look.element}>
                  {t("disciple_screen.root", { element: t(`element.${look.element}`) })}
                </ElementTag>{" "}
                {gift && <Tag tone="accent-text">{t("candidates.rare")}</Tag>}
                <b>{quirk.name}</b>
              </div>
            </div>
            <small>{quirk.about}</small>
            <div className={styles.effect}>
              <p>{quirk.effect}</p>
              <small>{quirk.note}</small>
              {gift && <p className={styles.gift}>{gift}</p>}
            </div>
            {view.has_seat ? (
              <>
                <small>
                  <OrderGain lead={starts} command={{ type: "recruit", grade, candidate: id }} />
                </small>
                <PurchaseButton offer={chosen.offer} onBuy={() => onRecruit(grade, id)}>
                  {t("roster_screen.recruit")}
                </PurchaseButton>
              </>
            ) : (
              <Button
                tone={promised ? "gold" : "plain"}
                aria-pressed={promised}
                className={styles.promise}
                onClick={() => runCommand({ type: "promise_seat", candidate: promised ? null : id })}
              >
                {t(promised ? "candidates.promised" : "candidates.promise")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {view.has_seat ? (
        <>
          <fieldset aria-label={t("candidates.grade")} className={styles.grades}>
            {view.grades.map(({ look, name, offer }) => (
              <Tile
                key={name}
                data-grade={look.grade}
                picked={look.grade === grade}
                onClick={() => setGrade(look.grade)}
              >
                <GradeTag grade={look.grade}>{name}</GradeTag>
                <small data-affordable={offer.affordable}>{offer.price}</small>
              </Tile>
            ))}
          </fieldset>
          <p className={styles.benefits}>
            {(chosen.benefits.length ? chosen.benefits : [chosen.about]).map((benefit) => (
              <span key={benefit}>{benefit}</span>
            ))}
          </p>
        </>
      ) : (
        <p className={styles.rule}>{t("candidates.rule")}</p>
      )}
    </>
  );
}

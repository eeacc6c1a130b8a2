// Gathering crits: the six grades of golden light, and the latest that struck.

import { useEffect } from "react";
import { itemArt } from "../art/items";
import { CINNABAR, CLOUD, GOLD } from "../art/palette";
import { onEvents } from "../bridge";
import { useText, useView } from "../bridge/react";
import { Art, Heading, ScrollCard, upTo } from "../ui";
import { Ink } from "./art/ink";
import { Burst } from "./Burst";
import styles from "./Crits.module.css";
import lists from "./Lists.module.css";
import { Odds } from "./Odds";
import { Note } from "./parts";
import { celebrate } from "./useShow";

function Light({ grade, size }: { grade: number; size: number }) {
  const rays = 4 + 4 * grade;
  const reach = 20 + 4 * grade;
  return (
    <Ink viewBox="-42 -42 84 84" width={size} height={size} stroke="none">
      {grade > 3 && <circle r={reach - 5} fill="none" stroke={CINNABAR.light} strokeWidth={2 * grade - 5} />}
      {upTo(rays).map((ray) => (
        <path
          key={ray}
          transform={`rotate(${(ray * 360) / rays})`}
          d={`M-5 0L0 ${-reach * (grade && ray % 2 ? 0.75 : 1)}L5 0Z`}
          fill={ray % 2 ? GOLD.dark : GOLD.light}
        />
      ))}
      {grade > 1 && <circle r={9 + 2.5 * grade} fill="none" stroke={GOLD.light} strokeWidth={1.5} />}
      <circle r={4 + 2 * grade} fill={CLOUD} stroke={GOLD.light} />
    </Ink>
  );
}

export function Crits() {
  const t = useText();
  const view = useView("fate_crits");
  useEffect(
    () =>
      onEvents((events) => {
        for (const event of events) if (event.type === "crit_struck") celebrate(event.rarity);
      }),
    [],
  );
  if (!view) return null;
  const newest = view.recent[0];
  return (
    <>
      <div className={styles.crits}>
        <ol className={styles.grades}>
          {view.grades.map(({ name, times }, grade) => (
            <li key={name}>
              {newest?.grade === grade && <Burst key={newest.at} power={grade} size={120 + 50 * grade} />}
              <Light grade={grade} size={68} />
              <b>{times}</b>
              <small>{name}</small>
            </li>
          ))}
        </ol>
        <div className={lists.sheet}>
          <Heading>{t("fate_tab.crits.recent")}</Heading>
          {!newest && <Note>{t("fate_tab.crits.none")}</Note>}
          <ul className={lists.lines}>
            {view.recent.map(({ at, item, grade, gain, ago }) => (
              <li key={at}>
                <Art src={itemArt(item)} size={26} />
                <span>{gain}</span>
                <small>{ago}</small>
                <Light grade={grade} size={26} />
                <b className={styles.times}>{view.grades[grade]?.times}</b>
              </li>
            ))}
          </ul>
        </div>
      </div>
      <ScrollCard label={t("fate_tab.odds")}>
        <Odds table="crits" />
        <Note>{view.note}</Note>
      </ScrollCard>
    </>
  );
}

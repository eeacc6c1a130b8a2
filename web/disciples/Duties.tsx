// The page of duties: study, seclusion, and every hall with what this disciple would add to it.

import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { DiscipleCard, DiscipleDetail } from "../generated/types";
import { Art, runCommand, Tile } from "../ui";
import styles from "./DiscipleScroll.module.css";

export function Duties({ disciple, detail }: { disciple: DiscipleCard; detail: DiscipleDetail }) {
  const t = useText();
  const away = disciple.doing === "expedition";
  return (
    <>
      <p className={styles.hint}>{t(away ? "disciple_screen.away" : "disciple_screen.duty_hint")}</p>
      <div className={styles.postings}>
        {(["study", "seclusion"] as const).map((duty) => (
          <Tile
            key={duty}
            data-posting={duty}
            disabled={away}
            picked={disciple.doing === duty}
            className={styles.posting}
            onClick={() => runCommand({ type: "assign", disciple: disciple.id, hall: null, duty })}
          >
            <Art src={iconArt(duty)} size={34} />
            <span>
              {t(`duty.${duty}`)}
              <small>{detail[`${duty}_gain`]}</small>
            </span>
          </Tile>
        ))}
        {detail.postings.map((posting) => (
          <Tile
            key={posting.hall}
            data-posting={posting.hall}
            disabled={away || posting.full}
            picked={posting.hall === disciple.hall}
            className={styles.posting}
            onClick={() =>
              runCommand({ type: "assign", disciple: disciple.id, hall: posting.hall, duty: "work" })
            }
          >
            <Art src={hallArt(posting.hall)} size={38} />
            <span>
              {posting.name}
              <small>
                <span className={posting.suits ? styles.suits : undefined}>
                  {posting.gain}
                  {posting.suits && (
                    <span role="img" aria-label={t("disciple_screen.suits")}>
                      <Art src={iconArt(posting.element)} size={16} />
                    </span>
                  )}
                </span>
                {posting.full ? t("disciple_screen.full") : posting.seats}
              </small>
            </span>
          </Tile>
        ))}
      </div>
    </>
  );
}

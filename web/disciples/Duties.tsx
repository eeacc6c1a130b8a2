// The page of duties: study, seclusion and every hall, with a preview of what the hovered one would do for
// the sect.

import { useState } from "react";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { DiscipleCard, DiscipleDetail } from "../generated/types";
import { Art, Button, runCommand, Tile } from "../ui";
import styles from "./DiscipleScroll.module.css";
import { EchoAt } from "./Echoes";
import { OrderGain } from "./OrderGain";
import { Skills } from "./Skills";

export function Duties({ disciple, detail }: { disciple: DiscipleCard; detail: DiscipleDetail }) {
  const t = useText();
  const [pointed, setPointed] = useState<string | null>(null);
  const [itemising, setItemising] = useState(false);
  const away = disciple.doing === "expedition";
  const present = disciple.hall ?? disciple.doing;
  const assign = (post: string) =>
    post === "study" || post === "seclusion"
      ? ({ type: "assign", disciple: disciple.id, hall: null, duty: post } as const)
      : ({ type: "assign", disciple: disciple.id, hall: post, duty: "work" } as const);
  const tile = (post: string) => ({
    "data-posting": post,
    picked: post === present,
    className: styles.posting,
    onPointerEnter: () => setPointed(post),
    onFocus: () => setPointed(post),
    onClick: () => runCommand(assign(post)),
  });
  const echoMark = (
    <span role="img" aria-label={t("held_post.mark")} title={t("held_post.mark")}>
      <Art src={iconArt("echoes")} size={16} />
    </span>
  );
  return (
    <>
      <EchoAt post={present} />
      <div className={styles.pointed}>
        {away || pointed === null || pointed === present ? (
          <span>{t(`disciple_screen.${away ? "away" : pointed ? "on_this_duty" : "duty_hint"}`)}</span>
        ) : (
          <OrderGain key={pointed} command={assign(pointed)} />
        )}
        <Button small data-testid="itemise" onClick={() => setItemising(true)}>
          {t("skill.open")}
        </Button>
      </div>
      <div className={styles.postings} onPointerLeave={() => setPointed(null)}>
        {(["study", "seclusion"] as const).map((duty) => (
          <Tile key={duty} disabled={away} {...tile(duty)}>
            <Art src={iconArt(duty)} size={34} />
            <span>{t(`duty.${duty}`)}</span>
            {duty === "study" && detail.echo_at_study && echoMark}
          </Tile>
        ))}
        {detail.postings.map((posting) => (
          <Tile key={posting.hall} disabled={away || posting.full} {...tile(posting.hall)}>
            <Art src={hallArt(posting.hall)} size={38} />
            <span>
              {posting.name}
              <small>
                <span className={styles.marks}>
                  {posting.income}
                  {posting.suits && (
                    <span
                      role="img"
                      aria-label={t("disciple_screen.suits")}
                      title={t("disciple_screen.suits")}
                    >
                      <Art src={iconArt(posting.element)} size={16} />
                    </span>
                  )}
                  {posting.echo && echoMark}
                </span>
                {posting.full ? t("disciple_screen.full") : posting.seats}
              </small>
            </span>
          </Tile>
        ))}
      </div>
      {itemising && <Skills disciple={disciple} onClose={() => setItemising(false)} />}
    </>
  );
}

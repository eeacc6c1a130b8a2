// The scroll of one disciple: who they are, and the halls that they could work in.

import { useState } from "react";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { DiscipleCard, Posting } from "../generated/types";
import {
  Art,
  Button,
  ElementTag,
  GradeTag,
  Heading,
  Portrait,
  ScrollCard,
  ScrollTitle,
  Tile,
  useCommand,
} from "../ui";
import styles from "./DiscipleScroll.module.css";
import { Rename } from "./Rename";

interface Props {
  disciple: DiscipleCard;
  postings: Posting[];
  seclusionGain: string;
}

export function DiscipleScroll({ disciple, postings, seclusionGain }: Props) {
  const t = useText();
  const run = useCommand();
  const [renaming, setRenaming] = useState(false);
  const assign = (hall: string | null) =>
    run({ type: "assign", disciple: disciple.id, hall, duty: hall ? "work" : "seclusion" });
  return (
    <ScrollCard label={disciple.name}>
      <ScrollTitle
        picture={<Portrait look={disciple.look} size={56} />}
        title={disciple.name}
        caption={
          <>
            <GradeTag grade={disciple.look.grade}>{disciple.grade}</GradeTag>{" "}
            <ElementTag element={disciple.look.element}>
              {t("disciple_screen.root", { element: disciple.root })}
            </ElementTag>
          </>
        }
        aside={
          <Button small onClick={() => setRenaming(true)}>
            {t("disciple_screen.rename")}
          </Button>
        }
      />
      <Heading>{t("disciple_screen.duty")}</Heading>
      <p className={styles.hint}>{t("disciple_screen.duty_hint")}</p>
      <div className={styles.postings}>
        <Tile picked={disciple.hall === null} className={styles.posting} onClick={() => assign(null)}>
          <Art src={iconArt("cultivation")} size={30} className={styles.lotus} />
          <span>
            {t("duty.seclusion")}
            <small>{seclusionGain}</small>
          </span>
        </Tile>
        {postings.map((posting) => (
          <Tile
            key={posting.hall}
            data-posting={posting.hall}
            disabled={!posting.built}
            picked={posting.hall === disciple.hall}
            className={styles.posting}
            onClick={() => assign(posting.hall)}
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
                {posting.built ? posting.seats : <Art src={iconArt("lock")} size={15} />}
              </small>
            </span>
          </Tile>
        ))}
      </div>
      {renaming && <Rename disciple={disciple} onClose={() => setRenaming(false)} />}
    </ScrollCard>
  );
}

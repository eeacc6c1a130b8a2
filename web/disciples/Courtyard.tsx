// The disciples at their work, each on a small island. They move only when picked or patted.

import { useEffect, useState } from "react";
import { discipleSvg, FRAMES } from "../art/disciple";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { DiscipleCard } from "../generated/types";
import { goTo } from "../panel/place";
import { Art, Button, ElementTag, useCommand } from "../ui";
import styles from "./Courtyard.module.css";

const FRAME_MS = 190;

export function Courtyard({
  roster,
  picked,
  note,
}: {
  roster: DiscipleCard[];
  picked: number | null;
  note: string;
}) {
  const t = useText();
  return (
    <section aria-label={t("tab.disciples")} className={styles.courtyard}>
      <p className={styles.note}>
        <Art src={iconArt("elder")} size={44} />
        {note}
      </p>
      <ul>
        {roster.map((disciple) => (
          <Islet key={disciple.id} disciple={disciple} picked={disciple.id === picked} />
        ))}
      </ul>
    </section>
  );
}

function Islet({ disciple, picked }: { disciple: DiscipleCard; picked: boolean }) {
  const t = useText();
  const run = useCommand();
  const [joy, setJoy] = useState(0);
  useEffect(() => {
    if (!joy) return;
    const timer = setTimeout(() => setJoy(joy - 1), FRAME_MS);
    return () => clearTimeout(timer);
  }, [joy]);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const pat = async () => (await run({ type: "pat", disciple: disciple.id })) && setJoy(2 * FRAMES);
  return (
    <li className={styles.islet}>
      <button
        type="button"
        data-disciple={disciple.id}
        aria-pressed={picked}
        className={styles.pick}
        onClick={() => goTo("disciples", String(disciple.id))}
      >
        <svg viewBox="0 0 170 100" className={styles.ground} aria-hidden="true">
          <path
            className={styles.rock}
            d="M6 24L18 54L36 60L50 82L68 80L86 98L104 78L124 76L136 54L152 50L164 24Z"
          />
          <path className={styles.shade} d="M104 30L98 60L86 97L104 77L123 75L135 53L151 49L163 24Z" />
          <ellipse className={styles.slope} cx="85" cy="25" rx="81" ry="21" />
          <ellipse className={styles.lawn} cx="85" cy="21" rx="77" ry="16" />
        </svg>
        {disciple.hall && <Art src={hallArt(disciple.hall)} size={112} className={styles.hall} />}
        <Art
          svg={
            joy
              ? discipleSvg(disciple.look, "petted", still ? 0 : 2 * FRAMES - joy)
              : discipleSvg(disciple.look, disciple.hall ? "stand" : "meditate")
          }
          size={170}
          className={styles.figure}
        />
        <span className={styles.plaque}>{disciple.name}</span>
      </button>
      <small className={styles.duty}>
        <ElementTag element={disciple.look.element}>{disciple.root}</ElementTag> {disciple.duty}
      </small>
      <Button tone="gold" aria-label={t("disciple_screen.pat_name", { name: disciple.name })} onClick={pat}>
        {t("disciple_screen.pat")}
      </Button>
    </li>
  );
}

// The choices before a game: difficulty, seed and cards.

import { useState } from "react";
import { iconArt } from "../../art/icons";
import { ask } from "../../bridge";
import { useText } from "../../bridge/react";
import type { DelveResult, Reader, ThunderstoneView } from "../../generated/types";
import { Art, Button, Segmented, TextField, toast } from "../../ui";
import { act } from "./act";
import { CardSets } from "./CardSets";
import styles from "./Lobby.module.css";
import { ReaderChoice, type Seating } from "./Reader";

export type Difficulty = DelveResult["difficulty"];

export async function begin(
  difficulty: Difficulty,
  seed: number | null,
  own: boolean,
  reader: Reader | null,
  pack_set: string | null = null,
): Promise<void> {
  if (own || pack_set) {
    const { refusal } = await ask({ type: "begin_with_own_cards", difficulty, seed, reader, pack_set });
    if (refusal) toast(refusal, "refusal");
  } else await act({ type: "delve_begin", difficulty, seed, reader }, "swish");
}

interface Props {
  view: ThunderstoneView;
  difficulty: Difficulty;
  onDifficulty: (difficulty: Difficulty) => void;
  seed: string;
  seating: Seating;
  onSeed: (seed: string) => void;
}

export function NewGame({ view, difficulty, onDifficulty, seed, onSeed, seating }: Props) {
  const t = useText();
  const [hasOwnSet, setHasOwnSet] = useState(true);
  const own = view.own_set && hasOwnSet;
  const start = () => {
    const digits = seed.normalize("NFKC").trim();
    if (/^\d{0,15}$/.test(digits))
      void begin(difficulty, digits ? Number(digits) : null, own, seating.reader, view.pack_set);
    else toast(t("thunderstone.lobby.bad_seed"), "refusal");
  };
  return (
    <div className={styles.column}>
      <Segmented
        label={t("thunderstone.lobby.difficulty")}
        options={(["easy", "normal", "hard"] as const).map((value) => ({
          value,
          label: t(`delve_difficulty.${value}`),
        }))}
        value={difficulty}
        onChange={onDifficulty}
      />
      <p>{t(`delve_difficulty.${difficulty}.about`)}</p>
      <div className={styles.row}>
        {t("thunderstone.lobby.seed")}
        <TextField
          label={t("thunderstone.lobby.seed")}
          placeholder={t("thunderstone.lobby.any_seed")}
          inputMode="numeric"
          value={seed}
          onChange={onSeed}
          onKeyDown={(event) => event.key === "Enter" && start()}
        />
      </div>
      <ReaderChoice readers={view.readers} seating={seating} />
      <CardSets view={view} onUsable={setHasOwnSet} />
      <div className={styles.starts}>
        <Button
          tone={view.newcomer ? "gold" : "plain"}
          data-testid="guided"
          onClick={() => begin("guided", null, false, null)}
        >
          {t("thunderstone.lobby.guided")}
        </Button>
        <Button tone={view.newcomer ? "plain" : "gold"} data-testid="begin" onClick={start}>
          {t("thunderstone.lobby.begin")}
        </Button>
      </div>
      {view.newcomer && <small>{t("delve_difficulty.guided.about")}</small>}
      <p className={styles.row}>
        <Art src={iconArt("chest")} size={28} />
        {view.prize}
      </p>
    </div>
  );
}

// The companion at the table: choosing one, their face beside what they say, and a passage read aloud.

import { useState } from "react";
import { useText } from "../../bridge/react";
import { Portrait } from "../../disciples/Portrait";
import type { DelveReader, DelveVoice, Reader, TableMate } from "../../generated/types";
import { classes, Select, Tooltip } from "../../ui";
import styles from "./Reader.module.css";

export interface Seating {
  /** Null if the player wants no help. */
  chosen: DelveReader | null;
  /** The same, as a command takes it. */
  reader: Reader | null;
  choose: (companion: number | null) => void;
}

/** Until the player chooses, the seat goes to the companion whose turn it is. */
export function useSeating(readers: readonly DelveReader[]): Seating {
  const [id, choose] = useState<number | null>();
  const chosen = id === null ? null : (readers.find(({ mate }) => mate.id === id) ?? readers[0] ?? null);
  return {
    chosen,
    reader: chosen && { companion: chosen.mate.id, temperament: chosen.mate.temperament },
    choose,
  };
}

export function ReaderChoice({ readers, seating }: { readers: readonly DelveReader[]; seating: Seating }) {
  const t = useText();
  const options = [
    ...readers.map(({ mate }) => ({ value: mate.id, label: mate.name })),
    { value: null, label: t("thunderstone.book.alone") },
  ];
  return (
    <div className={styles.choice}>
      {t("thunderstone.book.reader")}
      <Select
        label={t("thunderstone.book.reader")}
        options={options}
        value={seating.chosen?.mate.id ?? null}
        onChange={seating.choose}
      />
      {seating.chosen && <small>{seating.chosen.perk}</small>}
    </div>
  );
}

export function Speaker({ voice }: { voice: DelveVoice }) {
  return (
    <Tooltip tip={voice.reader.perk}>
      <button type="button" aria-label={voice.reader.perk} className={styles.speaker}>
        {/* The key starts the movement again for each new line. */}
        <span key={voice.line} className={classes(styles.face, voice.pleased && styles.pleased)}>
          <Portrait look={voice.reader.mate.look} size={38} />
        </span>
      </button>
    </Tooltip>
  );
}

export function Passage({ mate, text }: { mate: TableMate | undefined; text: string }) {
  return (
    <div className={styles.passage}>
      {mate && (
        <figure>
          <Portrait look={mate.look} size={64} />
          <figcaption>{mate.name}</figcaption>
        </figure>
      )}
      <p>{text}</p>
    </div>
  );
}

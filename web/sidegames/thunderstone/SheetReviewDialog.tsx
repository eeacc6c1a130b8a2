// A picked sheet that is not loaded yet: its flaws, or the names to check, and the choice of another encoding.

import { useText } from "../../bridge/react";
import type { SheetReview } from "../../generated/types";
import { Button, Dialog, Select } from "../../ui";
import styles from "./SheetReviewDialog.module.css";

type Encoding = NonNullable<SheetReview["encoding"]>;

const ENCODINGS = [
  ["utf-8", "unicode"],
  ["windows-1252", "western"],
  ["big5", "traditional"],
  ["gbk", "simplified"],
] as const;

interface Props {
  review: SheetReview;
  onReread: (encoding: Encoding, accept: boolean) => void;
  onClose: () => void;
}

export function SheetReviewDialog({ review: { flaws, encoding, samples, more }, onReread, onClose }: Props) {
  const t = useText();
  const sound = flaws.length === 0;
  const actions = (
    <>
      <Button onClick={onClose}>{t(sound ? "ui.cancel" : "thunderstone.table.close")}</Button>
      {sound && encoding && (
        <Button tone="gold" onClick={() => onReread(encoding, true)}>
          {t("thunderstone.review.accept")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={t(sound ? "thunderstone.review.title" : "thunderstone.cards.refused")}
      width={620}
      onClose={onClose}
      actions={actions}
    >
      {sound && <p>{t("thunderstone.review.about")}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul className={sound ? styles.samples : styles.flaws} tabIndex={0}>
        {(sound ? samples : flaws).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {more > 0 && <small>{t("thunderstone.review.more", { count: more })}</small>}
      {encoding && (
        <div className={styles.encoding}>
          {t("thunderstone.review.read_as")}
          <Select<Encoding>
            label={t("thunderstone.review.read_as")}
            options={ENCODINGS.map(([value, name]) => ({ value, label: t(`thunderstone.encoding.${name}`) }))}
            value={encoding}
            onChange={(chosen) => onReread(chosen, false)}
          />
        </div>
      )}
      <small>{t(sound ? "thunderstone.review.way_out" : "thunderstone.cards.unchanged")}</small>
    </Dialog>
  );
}

// The frame of every page of the Affairs tab: the backdrop, and the buttons between the pages that have opened.

import { type ReactNode, useEffect } from "react";
import { useText, useView } from "../bridge/react";
import { goTo, pick, usePlace } from "../panel/place";
import { TABS } from "../panel/tabs";
import { Backdrop, PageButtons } from "../ui";
import styles from "./Affairs.module.css";

interface Props {
  /** As for `Backdrop`. The buttons and the children share the first column. */
  columns?: string;
  /** Shown at the far end of the buttons' row. */
  tools?: ReactNode;
  /** The other columns, at full height. */
  beside?: ReactNode;
  children: ReactNode;
}

export function AffairsPage({ columns, tools, beside, children }: Props) {
  const page = usePlace(({ screen }) => screen);
  useEffect(() => pick("affairs", page), [page]);
  return (
    <Backdrop columns={columns}>
      <div className={styles.page}>
        <div className={styles.tools}>
          <Buttons page={page} />
          {tools}
        </div>
        {children}
      </div>
      {beside}
    </Backdrop>
  );
}

/** Separate from `AffairsPage`, so that an update of the header does not render the page again. */
function Buttons({ page }: { page: string }) {
  const t = useText();
  const opened = useView("header")?.affairs ?? [];
  const options = TABS.flatMap(({ id, label }) => {
    const found = opened.find((each) => each.id === id);
    return found ? [{ value: id, label: t(label) }] : [];
  });
  const waiting = opened.filter(({ waits }) => waits).map(({ id }) => id);
  return (
    <PageButtons
      label={t("affairs.pages")}
      options={options}
      waiting={waiting}
      value={page}
      onChange={(id) => goTo(id)}
    />
  );
}

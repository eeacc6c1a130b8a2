// What the record's pages share: one long scroll, with the buttons between them along its top.

import type { ReactNode } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { ExportRecord } from "../generated/types";
import { goTo } from "../panel/place";
import { Art, Backdrop, Button, PageButtons, runRequest, ScrollCard } from "../ui";
import styles from "./Pages.module.css";

const PAGES = {
  record: "record.charts",
  chronicle: "record.chronicle",
  achievements: "tab.achievements",
  discoveries: "discoveries.title",
} as const;

interface Props {
  page: keyof typeof PAGES;
  tools: ReactNode;
  children: ReactNode;
}

export function Pages({ page, tools, children }: Props) {
  const t = useText();
  return (
    <Backdrop>
      <ScrollCard label={t(PAGES[page])} className={styles.scroll}>
        <div className={styles.page}>
          <div className={styles.head}>
            <Art src={iconArt("record")} size={34} />
            <h2>{t("tab.record")}</h2>
            <PageButtons
              label={t("record.pages")}
              options={Object.entries(PAGES).map(([value, label]) => ({ value, label: t(label) }))}
              value={page}
              onChange={goTo}
            />
            {tools}
          </div>
          {children}
        </div>
      </ScrollCard>
    </Backdrop>
  );
}

export function ExportButton({ part }: Pick<ExportRecord, "part">) {
  const t = useText();
  return <Button onClick={() => runRequest({ type: "export_record", part })}>{t("record.export")}</Button>;
}

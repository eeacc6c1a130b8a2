// What the chain and the storehouse share: the buttons between them, and the scroll of the picked item.

import type { ReactNode } from "react";
import { useText } from "../bridge/react";
import type { ItemDetail } from "../generated/types";
import { goTo } from "../panel/place";
import { Backdrop, PageButtons } from "../ui";
import { ItemScroll } from "./ItemScroll";
import styles from "./Production.module.css";

interface Props {
  page: "production" | "storehouse";
  detail: ItemDetail;
  tools?: ReactNode;
  children: ReactNode;
}

const PAGES = [
  ["production", "production.chain"],
  ["storehouse", "tab.storehouse"],
] as const;

export function Pages({ page, detail, tools, children }: Props) {
  const t = useText();
  return (
    <Backdrop columns="minmax(0, 1fr) 280px">
      <div className={styles.page}>
        <div className={styles.tools}>
          <PageButtons
            label={t("production.pages")}
            options={PAGES.map(([value, label]) => ({ value, label: t(label) }))}
            value={page}
            onChange={(id) => goTo(id, detail.item.id)}
          />
          {tools}
        </div>
        {children}
      </div>
      <ItemScroll key={detail.item.id} detail={detail} />
    </Backdrop>
  );
}

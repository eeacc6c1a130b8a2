// The Affairs tab has no screen of its own. It leads to the page where a decision waits, or else the last one seen.

import { useEffect } from "react";
import { useText, useView } from "../bridge/react";
import { goTo, usePicked } from "../panel/place";
import { Backdrop, ScrollCard } from "../ui";
import styles from "./Affairs.module.css";

export function Affairs() {
  const t = useText();
  const pages = useView("header")?.affairs;
  const last = usePicked("affairs");
  const page = pages?.find(({ waits }) => waits) ?? pages?.find(({ id }) => id === last) ?? pages?.[0];
  useEffect(() => {
    if (page) goTo(page.id);
  }, [page]);
  return (
    <Backdrop>
      {pages?.length === 0 && (
        <div className={styles.nothing}>
          <ScrollCard label={t("tab.affairs")}>
            <p>{t("affairs.nothing")}</p>
          </ScrollCard>
        </div>
      )}
    </Backdrop>
  );
}

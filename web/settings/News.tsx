// What is new in this version.

import { useState } from "react";
import { useText } from "../bridge/react";
import { Button, Dialog } from "../ui";
import styles from "./About.module.css";

const NEWS = [
  "companions",
  "island",
  "affairs",
  "heavens",
  "trials",
  "calendar",
  "side_games",
  "upward",
  "previews",
  "saves",
  "panels",
  "desktops",
] as const;

export function News({ version }: { version: string }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("about.news_button")}</Button>
      {open && (
        <Dialog
          title={t("about.news_title", { version })}
          width={560}
          onClose={close}
          actions={<Button onClick={close}>{t("ui.close")}</Button>}
        >
          <ul className={styles.news}>
            {NEWS.map((item) => (
              <li key={item}>{t(`about.news.${item}`)}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

// The scroll that any page of the automation screen is written on. Escape goes back to the board.

import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useText } from "../bridge/react";
import { goTo } from "../panel/place";
import { Button, ScrollCard, ScrollTitle, useKeyDown } from "../ui";
import styles from "./Page.module.css";

interface Props {
  title: string;
  about: string;
  picture: ReactNode;
  children: ReactNode;
}

export function PageFrame({ title, about, picture, children }: Props) {
  const t = useText();
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The button that opened this page is gone, so the focus moves to the back button.
    if (document.activeElement === document.body) back.current?.focus();
  }, []);
  useKeyDown(document.body, (event) => {
    if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
    if (document.querySelector("dialog[open], select:open")) return;
    event.preventDefault();
    goTo("automation", "");
  });
  const aside = (
    <Button ref={back} small onClick={() => goTo("automation", "")}>
      {t("auto_screen.back")}
    </Button>
  );
  return (
    <ScrollCard label={title}>
      <ScrollTitle picture={picture} title={title} caption={about} aside={aside} />
      <div className={styles.page}>{children}</div>
    </ScrollCard>
  );
}

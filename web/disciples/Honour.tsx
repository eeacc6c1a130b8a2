// The roll of honour: those who ascended, the companions first.

import { useText, useView } from "../bridge/react";
import { Button, Dialog, GradeTag, Tag } from "../ui";
import styles from "./Dialogs.module.css";
import { Portrait } from "./Portrait";

export function Honour({ onClose }: { onClose: () => void }) {
  const t = useText();
  const view = useView("honour");
  if (!view) return null;
  return (
    <Dialog
      title={t("honour.title")}
      width={view.entries.length ? 820 : 400}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
    >
      <p>{view.summary}</p>
      {view.entries.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long roll scrolls, also by keyboard
        <ol tabIndex={0} aria-label={t("honour.title")} className={styles.roll}>
          {view.entries.map(({ who, grade, kept_as, story, farewell }) => (
            <li key={who.id}>
              <Portrait look={who.look} size={44} />
              <span>
                {who.name}{" "}
                {kept_as ? (
                  <Tag tone="accent-text">{kept_as}</Tag>
                ) : (
                  <GradeTag grade={who.look.grade}>{grade}</GradeTag>
                )}
                <small>{story}</small>
                <small>{farewell}</small>
              </span>
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}

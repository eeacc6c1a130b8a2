// Choosing another companion, which cannot be undone.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import { Portrait } from "../disciples/Portrait";
import type { CompanionCandidate } from "../generated/types";
import { goTo } from "../panel/place";
import { Button, Confirm, Dialog, runCommand, Tag, Tile } from "../ui";
import { play } from "../ui/sound";
import { Acting } from "./Acting";
import styles from "./Choosing.module.css";

export function Choosing({ onClose }: { onClose: () => void }) {
  const t = useText();
  const view = useView("companion_choice");
  const [asked, setAsked] = useState<CompanionCandidate | null>(null);
  if (!view) return null;
  const choose = async (disciple: number) => {
    if (!(await runCommand({ type: "choose_companion", disciple }))) return;
    play("fanfare");
    goTo("companions", String(disciple));
    onClose();
  };
  return (
    <>
      <Dialog
        title={t("companion_choice.title")}
        width={view.candidates.length ? 780 : 440}
        onClose={onClose}
        actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
      >
        <p>{t("companion_choice.about")}</p>
        {!view.candidates.length && <p>{t("companion_choice.nobody")}</p>}
        <ul className={styles.candidates}>
          {view.candidates.map((each) => (
            <li key={each.who.id}>
              <Tile data-candidate={each.who.id} onClick={() => setAsked(each)}>
                <Portrait look={each.who.look} size={44} />
                <span>
                  {each.who.name}
                  <br />
                  <Tag tone="accent-text">{each.temperament}</Tag>{" "}
                  {each.ascended && <Tag>{t("companion_choice.ascended")}</Tag>}
                </span>
              </Tile>
            </li>
          ))}
        </ul>
      </Dialog>
      {asked && (
        <Confirm
          title={t("companion_choice.confirm_title", { name: asked.who.name })}
          width={460}
          cancel={t("ui.cancel")}
          confirm={t("companion_choice.confirm")}
          onConfirm={() => choose(asked.who.id)}
          onClose={() => setAsked(null)}
        >
          <div className={styles.asked}>
            <Acting look={asked.who.look} pose="bow" size={130} />
            <p>
              <Tag tone="accent-text">{asked.temperament}</Tag> {asked.about}
            </p>
          </div>
          {asked.same_story && <p>{asked.same_story}</p>}
          <p>{t("companion_choice.for_ever")}</p>
        </Confirm>
      )}
    </>
  );
}

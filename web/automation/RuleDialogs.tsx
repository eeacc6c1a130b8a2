// The two short ways to a rule: a preset, and a text that was copied.

import { useRef, useState } from "react";
import { send } from "../bridge";
import { useText } from "../bridge/react";
import type { PresetCard } from "../generated/types";
import { Button, Dialog, runCommand, Tile, toast } from "../ui";
import page from "./Page.module.css";
import styles from "./Rules.module.css";

export function PresetsDialog({ presets, onClose }: { presets: PresetCard[]; onClose: () => void }) {
  const t = useText();
  const actions = <Button onClick={onClose}>{t("ui.cancel")}</Button>;
  return (
    <Dialog title={t("rule_page.presets")} width={520} onClose={onClose} actions={actions}>
      {presets.map(({ id, name, about }) => (
        <Tile
          key={id}
          onClick={async () => (await runCommand({ type: "add_preset", preset: id })) && onClose()}
        >
          <span className={page.grow}>
            {name}
            <small>{about}</small>
          </span>
        </Tile>
      ))}
    </Dialog>
  );
}

export function TextDialog({ text, onClose }: { text: string; onClose: () => void }) {
  const t = useText();
  const area = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState(text);
  const [fault, setFault] = useState<string | null>(null);
  const copy = () => {
    area.current?.select();
    // The newer clipboard API needs a permission that the window's engine never asks for.
    if (document.execCommand("copy")) toast(t("rule_page.copied"));
  };
  const replace = async () => {
    const { refusal } = await send({ type: "paste_rules", text: typed });
    if (refusal === null) onClose();
    else setFault(refusal);
  };
  const actions = (
    <>
      <Button onClick={copy}>{t("rule_page.copy")}</Button>
      <span className={page.grow} />
      <Button onClick={onClose}>{t("ui.close")}</Button>
      <Button tone="gold" disabled={typed === text} onClick={replace}>
        {t("rule_page.replace")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("rule_page.text_label")} width={600} onClose={onClose} actions={actions}>
      <p className={page.note}>{t("rule_page.text_note")}</p>
      <textarea
        ref={area}
        aria-label={t("rule_page.text_label")}
        className={styles.text}
        rows={10}
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {fault && (
        <p role="alert" className={styles.fault}>
          {fault}
        </p>
      )}
    </Dialog>
  );
}

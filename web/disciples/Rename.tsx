// Asks for a disciple's new name. It stays open if the game refuses the name.

import { type SubmitEvent, useId, useState } from "react";
import { useText } from "../bridge/react";
import type { Figure } from "../generated/types";
import { Button, Dialog, runCommand, TextField } from "../ui";

export function Rename({ disciple, onClose }: { disciple: Figure; onClose: () => void }) {
  const t = useText();
  const form = useId();
  const [name, setName] = useState(disciple.name);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    // A generated name is translated. Sending it back unchanged would fix it in the current language.
    if (name === disciple.name || (await runCommand({ type: "rename", disciple: disciple.id, name })))
      onClose();
  };
  return (
    <Dialog
      title={t("disciple_screen.rename_title")}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("ui.cancel")}</Button>
          <Button type="submit" form={form} tone="gold">
            {t("disciple_screen.rename_confirm")}
          </Button>
        </>
      }
    >
      <form id={form} onSubmit={submit}>
        <TextField
          label={t("disciple_screen.name")}
          value={name}
          placeholder={t("disciple_screen.name_hint")}
          onChange={setName}
          onFocus={(event) => event.target.select()}
        />
      </form>
    </Dialog>
  );
}

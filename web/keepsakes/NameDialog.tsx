// Asks for the name on the gate. It stays open if the game refuses the name.

import { type SubmitEvent, useId, useState } from "react";
import { useText } from "../bridge/react";
import { Button, Dialog, runCommand, TextField } from "../ui";

export function NameDialog({ current, onClose }: { current: string; onClose: () => void }) {
  const t = useText();
  const form = useId();
  const [name, setName] = useState(current);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (await runCommand({ type: "name_sect", name })) onClose();
  };
  return (
    <Dialog
      title={t("island_screen.name_title")}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("ui.cancel")}</Button>
          <Button type="submit" form={form} tone="gold">
            {t("island_screen.name_confirm")}
          </Button>
        </>
      }
    >
      <form id={form} onSubmit={submit}>
        <TextField
          label={t("island_screen.name_label")}
          value={name}
          placeholder={t("island_screen.name_hint")}
          onChange={setName}
          onFocus={(event) => event.target.select()}
        />
      </form>
    </Dialog>
  );
}

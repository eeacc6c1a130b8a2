// The vault's filter, and the question that comes before any salvage.

import { useState } from "react";
import { useText } from "../bridge/react";
import type { Command, Sieve, SieveChoices, VaultView } from "../generated/types";
import { Button, Confirm, Dialog, Heading, runCommand, Segmented, Switch, upTo } from "../ui";
import { play } from "../ui/sound";
import { Note } from "./parts";
import styles from "./Vault.module.css";

export function SieveDialog({
  view,
  choices,
  onClose,
}: {
  view: VaultView;
  choices: SieveChoices;
  onClose: () => void;
}) {
  const t = useText();
  const [sieve, setSieve] = useState(view.sieve);
  const { least_grade = 0, least_affixes = 1, wanted = [], salvage_on_arrival = false } = sieve;
  const change = (changes: Partial<Sieve>) => {
    setSieve({ ...sieve, ...changes });
    void runCommand({ type: "set_sieve", kind: view.kind, sieve: { ...sieve, ...changes } });
  };
  const toggle = (id: string) =>
    change({ wanted: wanted.includes(id) ? wanted.filter((each) => each !== id) : [...wanted, id] });
  return (
    <Dialog
      title={t("fate_tab.vault.filter")}
      width={620}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
    >
      <div className={styles.sieve}>
        {t("fate_tab.vault.least_grade")}
        <Segmented
          label={t("fate_tab.vault.least_grade")}
          options={choices.grades.map((label, value) => ({ value, label }))}
          value={least_grade}
          onChange={(least_grade) => change({ least_grade })}
        />
        {t("fate_tab.vault.least_affixes")}
        <Segmented
          label={t("fate_tab.vault.least_affixes")}
          options={upTo(choices.most_affixes).map((index) => ({ value: index + 1, label: `${index + 1}` }))}
          value={least_affixes}
          onChange={(least_affixes) => change({ least_affixes })}
        />
      </div>
      <Heading>{t("fate_tab.vault.wanted")}</Heading>
      <div className={styles.wanted}>
        {Object.entries(choices.affixes).map(([id, label]) => (
          <label key={id}>
            <input type="checkbox" checked={wanted.includes(id)} onChange={() => toggle(id)} />
            {label}
          </label>
        ))}
      </div>
      <Switch
        label={t("fate_tab.vault.on_arrival")}
        hint={view.salvage}
        checked={salvage_on_arrival}
        onChange={(salvage_on_arrival) => change({ salvage_on_arrival })}
      />
    </Dialog>
  );
}

interface SalvageProps {
  label: string;
  count: number;
  note: string;
  command: Command;
}

export function SalvageButton({ label, count, note, command }: SalvageProps) {
  const t = useText();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const salvage = async () => {
    close();
    if (await runCommand(command)) play("knock");
  };
  return (
    <>
      <Button small onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Confirm
          title={t("fate_tab.vault.salvage_sure", { count })}
          onClose={close}
          cancel={t("ui.cancel")}
          confirm={t("fate_tab.vault.salvage")}
          onConfirm={salvage}
        >
          <Note>{note}</Note>
        </Confirm>
      )}
    </>
  );
}

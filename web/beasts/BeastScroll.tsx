// One beast: its name, what it likes, and the habit that it may take.

import { type SubmitEvent, useId, useState } from "react";
import { beastSvg } from "../art/beasts";
import { useText } from "../bridge/react";
import type { BeastDetail, LikingView } from "../generated/types";
import { Art, Button, Dialog, Heading, runCommand, ScrollTitle, TextField, Tile } from "../ui";
import styles from "./Beasts.module.css";

/** `onAct` is called before a choice, which would otherwise turn the page to the next beast that waits. */
export function BeastScroll({ beast, onAct }: { beast: BeastDetail; onAct: () => void }) {
  const t = useText();
  const [naming, setNaming] = useState(false);
  const choose = (liking: string) => {
    onAct();
    void runCommand({ type: "choose_habit", beast: beast.look.id, liking });
  };
  const rename = (
    <Button small onClick={() => setNaming(true)}>
      {t("beast_screen.rename")}
    </Button>
  );
  return (
    <>
      <ScrollTitle
        picture={<Art svg={beastSvg(beast.look)} size={56} />}
        title={beast.name}
        caption={beast.growing || (beast.chosen_name && beast.species)}
      />
      <small>{beast.about}</small>
      <Heading aside={rename}>{t("beast_screen.likes")}</Heading>
      <ul>
        {beast.likings.map((liking) => (
          <li key={liking.id}>
            <Liking liking={liking} />
          </li>
        ))}
      </ul>
      <p className={styles.gives}>{beast.gives}</p>
      {beast.habits.length > 0 && <Heading>{t("beast_screen.habit")}</Heading>}
      {beast.habits.map((habit) => (
        <Tile key={habit.id} data-habit={habit.id} onClick={() => choose(habit.id)}>
          <Liking liking={habit} />
        </Tile>
      ))}
      {naming && <Naming beast={beast} onClose={() => setNaming(false)} />}
    </>
  );
}

function Liking({ liking: { text, met } }: { liking: LikingView }) {
  const t = useText();
  return (
    <span>
      <span
        role="img"
        aria-label={t(met ? "beast_screen.met" : "beast_screen.unmet")}
        className={styles.heart}
      >
        {met ? "♥" : "♡"}
      </span>{" "}
      {text}
    </span>
  );
}

/** It stays open if the game refuses the name. */
function Naming({ beast, onClose }: { beast: BeastDetail; onClose: () => void }) {
  const t = useText();
  const form = useId();
  const [name, setName] = useState(beast.chosen_name);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (await runCommand({ type: "name_beast", beast: beast.look.id, name })) onClose();
  };
  return (
    <Dialog
      title={t("beast_screen.rename_title", { species: beast.species })}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("ui.cancel")}</Button>
          <Button type="submit" form={form} tone="gold">
            {t("beast_screen.rename_confirm")}
          </Button>
        </>
      }
    >
      <form id={form} onSubmit={submit}>
        <TextField
          label={t("beast_screen.rename_label")}
          value={name}
          placeholder={beast.species}
          onChange={setName}
          onFocus={(event) => event.target.select()}
        />
      </form>
    </Dialog>
  );
}

// The collection: every charm and rival, with what unlocks it or how it has fared.

import { useState } from "react";
import { iconArt } from "../../art/icons";
import { useText } from "../../bridge/react";
import type { DiceCollection } from "../../generated/types";
import { Art, Button, Dialog, Segmented } from "../../ui";
import { rivalFaceSvg } from "./art/rivals";
import { CharmPicture } from "./Charms";
import styles from "./Collection.module.css";

export function Collection({ collection, onClose }: { collection: DiceCollection; onClose: () => void }) {
  const t = useText();
  const [page, setPage] = useState<"charms" | "rivals">("charms");
  const { charms, rivals } = collection;
  const held = { count: charms.filter((each) => each.held).length, most: charms.length };
  const met = { count: rivals.filter((each) => each.met).length, most: rivals.length };
  return (
    <Dialog
      title={t("dice.collection.title")}
      width={820}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
    >
      <Segmented
        label={t("dice.collection.shelves")}
        options={[
          { value: "charms", label: t("dice.collection.charms", held) },
          { value: "rivals", label: t("dice.collection.rivals", met) },
        ]}
        value={page}
        onChange={setPage}
      />
      <ul className={styles.shelves} data-testid="collection">
        {page === "charms" &&
          charms.map(({ charm, locked, held, note }) => (
            <li key={charm.id} data-known={held}>
              <CharmPicture charm={charm} size={46} />
              {locked && <Art src={iconArt("lock")} size={22} className={styles.lock} />}
              <Entry name={charm.name} rule={charm.about} note={note} />
            </li>
          ))}
        {page === "rivals" &&
          rivals.map(({ rival, met, note }) => (
            <li key={rival.id} data-known={met}>
              <Art svg={rivalFaceSvg(rival.id)} size={60} />
              <Entry name={rival.name} rule={rival.rule} note={note} />
            </li>
          ))}
      </ul>
    </Dialog>
  );
}

function Entry({ name, rule, note }: { name: string; rule: string; note: string }) {
  return (
    <p>
      <b>{name}</b>
      <span>{rule}</span>
      <small>{note}</small>
    </p>
  );
}

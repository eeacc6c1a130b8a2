// The scroll of one realm: its gate if that is the next, its rule, and what it opens.

import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { ornamentSvg } from "../art/island";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import type { GateView, OrnamentSlot, RealmCard, RealmView } from "../generated/types";
import { showChain } from "../production/Production";
import { Art, Button, Heading, Meter, ScrollCard, ScrollTitle, Seal } from "../ui";
import styles from "./RealmScroll.module.css";

interface Props {
  view: RealmView;
  realm: RealmCard;
  onHold: () => void;
}

export function RealmScroll({ view, realm, onHold }: Props) {
  const t = useText();
  const next = realm.number === view.gate.realm;
  const sky = realm.number === view.realm ? view.sky : null;
  return (
    <ScrollCard label={realm.name}>
      <ScrollTitle
        title={sky?.name ?? realm.name}
        caption={sky?.lore ?? realm.lore}
        aside={<Seal>{sky ? view.factor : realm.factor}</Seal>}
      />
      {next ? <Gate gate={view.gate} onHold={onHold} /> : <p className={styles.status}>{realm.standing}</p>}
      {next && view.gate.ornament && <Heavens gate={view.gate} shelf={view.shelf} />}
      <Heading>{t("realm_screen.rule", { name: realm.rule })}</Heading>
      <p className={styles.text}>{realm.rule_text}</p>
      <Heading>{t("realm_screen.opening")}</Heading>
      <ul className={styles.shelf}>
        {realm.halls.map(({ id, name }) => (
          <li key={id} title={name} aria-label={name}>
            <Art src={hallArt(id)} size={37} />
          </li>
        ))}
      </ul>
      <p className={styles.text}>
        {realm.number > 1 && !next
          ? t("ui.joined", { first: t("realm_screen.reward", { factor: realm.factor }), second: realm.opens })
          : realm.opens}
      </p>
      {!next && realm.number === view.realms.length && (
        <p className={styles.status}>{t("realm_screen.heavens_note")}</p>
      )}
    </ScrollCard>
  );
}

function Gate({ gate, onHold }: { gate: GateView; onHold: () => void }) {
  const t = useText();
  return (
    <>
      <Heading>{t("realm_screen.gate", { place: gate.place })}</Heading>
      {gate.parts.map(({ icon, item, title, progress, wait, met }) => (
        <div key={item ?? icon} className={styles.part}>
          <Art src={item ? itemArt(item) : iconArt(icon)} size={34} />
          <div>
            {item ? (
              <button type="button" data-good={item} className={styles.good} onClick={() => showChain(item)}>
                {title}
              </button>
            ) : (
              title
            )}
            <Meter label={title} share={progress.share} text={progress.text} tone={met ? "jade" : "gold"} />
            <small>
              <span>{progress.text}</span>
              <span>{wait}</span>
            </small>
          </div>
        </div>
      ))}
      {gate.raised && <p className={styles.note}>{gate.raised}</p>}
      {gate.estimated && <p className={styles.note}>{t("realm_screen.assumes")}</p>}
      <Button
        tone={gate.open ? "gold" : "plain"}
        aria-disabled={!gate.open}
        className={styles.hold}
        onClick={onHold}
      >
        {t("realm_screen.hold")}
        <small>{t("realm_screen.keeps")}</small>
      </Button>
      <p className={styles.gains}>{t("realm_screen.gains", { changes: gate.gains })}</p>
      {gate.parts.some(({ item }) => item) && <p className={styles.note}>{t("realm_screen.offers")}</p>}
    </>
  );
}

function Heavens({ gate, shelf }: { gate: GateView; shelf: OrnamentSlot[] }) {
  const t = useText();
  return (
    <>
      <Heading>{t("realm_screen.heavens")}</Heading>
      <p className={styles.text}>{t("realm_screen.ornament", { name: gate.ornament?.name ?? "" })}</p>
      <ul className={styles.shelf}>
        {shelf.map(({ id, name, count }) => (
          <li
            key={id}
            title={name}
            aria-label={t("realm_screen.owned", { name, count })}
            aria-current={id === gate.ornament?.id}
            className={count ? undefined : styles.unowned}
          >
            <Art svg={ornamentSvg(id)} size={32} />
            {count > 0 && <small>×{count}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}

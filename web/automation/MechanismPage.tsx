// One mechanism: what opens it, what it gives, or what its steward says, with their controls.

import { useText } from "../bridge/react";
import type { MechanismCard, PassiveRow } from "../generated/types";
import { goTo } from "../panel/place";
import { TABS } from "../panel/tabs";
import { Button, Heading, Meter } from "../ui";
import { DutySwitch } from "./controls";
import { Emblem } from "./Emblem";
import styles from "./Page.module.css";
import { PageFrame } from "./PageFrame";
import { PassiveRows } from "./PassiveRows";
import { mechanism } from "./pages";

export function MechanismPage({ card, rows }: { card: MechanismCard; rows: PassiveRow[] }) {
  const t = useText();
  const { Page, screen } = mechanism(card.id);
  const tab = TABS.find(({ id }) => id === screen);
  return (
    <PageFrame title={card.name} about={card.about} picture={<Emblem card={card} size={48} />}>
      {card.lock && (
        <>
          <Heading>{t("auto_screen.opens")}</Heading>
          <p className={styles.large}>{card.lock.task}</p>
          <Meter label={t("auto_screen.opens")} share={card.lock.share} text={card.lock.task} tone="gold" />
          <p className={styles.note}>{card.lock.latest}</p>
        </>
      )}
      {card.on !== null && (
        <div className={styles.row}>
          <p className={styles.speech}>{card.detail}</p>
          <small>{card.status}</small>
          <DutySwitch card={card} />
        </div>
      )}
      {!card.lock && tab && (
        <>
          <Heading>{t("auto_screen.gives")}</Heading>
          <div className={styles.row}>
            <div className={styles.grow}>
              <p className={styles.large}>{card.status}</p>
              <p>{card.detail}</p>
            </div>
            <Button tone="gold" onClick={() => goTo(tab.id)}>
              {t("auto_screen.go", { screen: t(tab.label) })}
            </Button>
          </div>
          <PassiveRows id={card.id} rows={rows} />
        </>
      )}
      {!card.lock && Page && <Page />}
    </PageFrame>
  );
}

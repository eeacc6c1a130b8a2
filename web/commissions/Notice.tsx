// One commission: its client's words, its conditions, its progress, its pay and what can be done about it.

import { useState } from "react";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import { prizeArt } from "../fate/Prize";
import type { AskView, CommissionCard } from "../generated/types";
import { showHall } from "../halls/Halls";
import { goTo } from "../panel/place";
import { showChain } from "../production/Production";
import { Art, Button, Confirm, Meter, runCommand, ScrollCard, ScrollTitle, Seal, Tile } from "../ui";
import { play } from "../ui/sound";
import styles from "./Commissions.module.css";

interface Props {
  card: CommissionCard;
  place: number;
  /** What a swap costs. */
  swap: string;
}

const FAMILY_ICONS = { goods: "storehouse", recipes: "production", layout: "halls", duties: "disciples" };

function pictureOf({ family, hall, item }: CommissionCard): string {
  if (item && family !== "layout" && family !== "duties") return itemArt(item);
  if (hall) return hallArt(hall);
  return iconArt("affairs");
}

export function Notice({ card, place, swap }: Props) {
  const t = useText();
  const [wasNew] = useState(card.new);
  return (
    <ScrollCard label={card.name}>
      <div className={styles.notice} data-place={place} data-commission={card.kind}>
        <ScrollTitle
          picture={<Art src={iconArt(FAMILY_ICONS[card.family])} size={40} />}
          title={card.name}
          caption={card.client}
          aside={wasNew && !card.done && <Seal>{t("commissions.new")}</Seal>}
        />
        <blockquote className={card.done ? styles.thanks : styles.line}>{card.line}</blockquote>
        {!card.done && <b>{card.task}</b>}
        {card.asks.map((ask) => (
          <Ask key={ask.text} ask={ask} />
        ))}
        <div className={styles.picture}>
          <Art src={pictureOf(card)} />
        </div>
        <div className={styles.foot}>
          <p className={styles.figures}>
            <span>{card.progress.text}</span>
            <span data-testid="time">{card.time}</span>
          </p>
          <Meter label={card.task} {...card.progress} tone={card.done ? "gold" : "jade"} />
          <ul className={styles.pay} aria-label={t("commissions.pay")}>
            {card.pay.map(({ kind, text }) => (
              <li key={kind}>
                <Art src={prizeArt(kind)} size={16} />
                {text}
              </li>
            ))}
          </ul>
          <Actions card={card} place={place} swap={swap} />
        </div>
      </div>
    </ScrollCard>
  );
}

function Ask({ ask: { text, note, met, lead } }: { ask: AskView }) {
  const t = useText();
  return (
    <Tile
      className={styles.ask}
      data-met={met}
      onClick={() => (lead.hall ? showHall(lead.hall, lead.page) : goTo("disciples"))}
    >
      <span role="img" aria-label={t(met ? "commissions.met" : "commissions.unmet")} className={styles.box} />
      <span>
        {text} {note && <em>{note}</em>}
      </span>
    </Tile>
  );
}

function Actions({ card, place, swap }: Props) {
  const t = useText();
  const [asking, setAsking] = useState<"swap" | "chain" | null>(null);
  const { chain, item } = card;
  const run = (type: "swap_commission" | "chain_commission") => {
    setAsking(null);
    void runCommand({ type, place });
  };
  const handIn = async () => {
    if (await runCommand({ type: "hand_in_commission", place })) play("chime");
  };
  if (card.done)
    return (
      <Button tone="gold" data-testid="hand-in" onClick={handIn}>
        {t("commissions.hand_in")}
      </Button>
    );
  const dialog = { cancel: t("ui.cancel"), onClose: () => setAsking(null) };
  return (
    <div className={styles.actions}>
      {chain && !chain.working && (
        <Button
          small
          tone="gold"
          data-testid="chain"
          onClick={() => (chain.replaces ? setAsking("chain") : run("chain_commission"))}
        >
          {t("commissions.chain")}
        </Button>
      )}
      {chain?.working && (
        <Button small data-testid="chained" onClick={() => goTo("automation", "goal_chain")}>
          {t("commissions.chained")}
        </Button>
      )}
      {item && (
        <Button small data-testid="see-chain" onClick={() => showChain(item)}>
          {t("commissions.graph")}
        </Button>
      )}
      <Button small data-testid="swap" onClick={() => setAsking("swap")}>
        {t("commissions.swap")}
      </Button>
      {asking === "swap" && (
        <Confirm
          title={t("commissions.swap_title", { name: card.name })}
          confirm={t("commissions.swap")}
          onConfirm={() => run("swap_commission")}
          {...dialog}
        >
          <p>{swap}</p>
        </Confirm>
      )}
      {asking === "chain" && (
        <Confirm
          title={t("commissions.chain_title")}
          confirm={t("commissions.chain")}
          onConfirm={() => run("chain_commission")}
          {...dialog}
        >
          <p>{t("commissions.chain_replaces", { goal: chain?.replaces ?? "" })}</p>
        </Confirm>
      )}
    </div>
  );
}

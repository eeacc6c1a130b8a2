// One visitor who waits, with their two offers.

import type { VisitorCard, VisitorOffer } from "../generated/types";
import { runCommand, Tile, toast } from "../ui";
import { play } from "../ui/sound";
import { Portrait } from "./Portrait";
import styles from "./Visitors.module.css";

export function WaitingCard({ card, onAnswered }: { card: VisitorCard; onAnswered: () => void }) {
  const answer = async (offer: VisitorOffer) => {
    if (!(await runCommand(offer.command))) return;
    play("coin");
    if (offer.friend) toast(offer.friend.news);
    onAnswered();
  };
  return (
    <article aria-label={card.name} data-visitor={card.id} className={styles.visitor}>
      <Portrait visitor={card.id} size={64} />
      <p>
        <b>{card.name}</b> <small>{card.chapter}</small>
        <br />
        {card.says}
      </p>
      <div className={styles.offers}>
        {card.offers.map((offer) => (
          <Tile key={offer.label} data-offer={offer.command.offer} onClick={() => answer(offer)}>
            <span>{offer.label}</span>
            <small className={styles.reason}>
              {offer.reason}
              {offer.friend && <em>{offer.friend.promise}</em>}
            </small>
            <small>
              <b>{offer.pays}</b> {offer.gift}
            </small>
          </Tile>
        ))}
      </div>
    </article>
  );
}

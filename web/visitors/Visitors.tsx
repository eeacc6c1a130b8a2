// The guest book: those who wait, what the doorkeeper has done, and everyone met so far.

import { useState } from "react";
import { AffairsPage } from "../affairs/AffairsPage";
import { useText, useView } from "../bridge/react";
import { Heading, Tile } from "../ui";
import { GuestScroll } from "./GuestScroll";
import { Portrait } from "./Portrait";
import styles from "./Visitors.module.css";
import { WaitingCard } from "./WaitingCard";

export function Visitors() {
  const t = useText();
  const [picked, setPicked] = useState<string | null>(null);
  const view = useView("visitors", { visitor: picked });
  if (!view) return null;
  return (
    <AffairsPage
      columns="minmax(0, 1fr) 290px"
      tools={<span className={styles.next}>{view.next}</span>}
      beside={<GuestScroll page={view.picked} />}
    >
      <div className={styles.book}>
        <section aria-label={t("visitors.book.waiting")} className={styles.bench}>
          {view.waiting.map((card) => (
            <WaitingCard key={card.id} card={card} onAnswered={() => setPicked(card.id)} />
          ))}
          <p>{view.waiting.length ? view.gate : t("visitors.book.nobody")}</p>
        </section>
        <p data-testid="word">{view.word}</p>
        <p data-testid="doorkeeper" className={styles.doorkeeper}>
          {view.doorkeeper.join("\n")}
        </p>
        <Heading>{view.met}</Heading>
        <div className={styles.guests}>
          {view.guests.map(({ id, name, progress }) => (
            <Tile
              key={id}
              data-guest={id}
              aria-label={`${name} ${progress ?? ""}`}
              picked={id === view.picked?.id}
              onClick={() => setPicked(id)}
            >
              <Portrait visitor={id} size={44} />
              {progress}
            </Tile>
          ))}
        </div>
      </div>
    </AffairsPage>
  );
}

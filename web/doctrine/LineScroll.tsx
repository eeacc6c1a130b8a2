// The scroll of one line: what it gives, its five ranks, and the way to the next.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { LineDetail, RankRow } from "../generated/types";
import { Art, Button, Heading, PurchaseButton, runCommand, ScrollCard, ScrollTitle } from "../ui";
import { play } from "../ui/sound";
import styles from "./LineScroll.module.css";

interface Props {
  line: LineDetail;
  queue: string[];
  /**
   * Called when the player acts on the line, so that it stays picked even if it was only shown by default.
   */
  onAct: (line: string) => void;
}

export function LineScroll({ line, queue, onAct }: Props) {
  const t = useText();
  const { next } = line;
  const learn = async (technique: string) => {
    onAct(line.id);
    if (await runCommand({ type: "learn", technique })) play("chime");
  };
  const toggle = ({ technique, queued }: RankRow) => {
    onAct(line.id);
    const techniques = queued ? queue.filter((each) => each !== technique) : [...queue, technique];
    return runCommand({ type: "set_lessons", techniques });
  };
  return (
    <ScrollCard label={line.name}>
      <ScrollTitle
        picture={<Art src={iconArt(`school_${line.school}`)} size={42} />}
        title={line.name}
        caption={line.caption}
      />
      <Heading aside={line.so_far}>
        {t(next ? "doctrine_screen.next_rank" : "doctrine_screen.all_ranks")}
      </Heading>
      <p className={styles.effect}>{line.effect}</p>
      {next && (
        <>
          {next.gain && <p className={styles.gain}>{next.gain}</p>}
          <PurchaseButton guide="learn" offer={next.offer} onBuy={() => learn(next.technique)}>
            {next.label}
          </PurchaseButton>
          {next.obstacle && <p className={styles.obstacle}>{next.obstacle}</p>}
        </>
      )}
      <Heading>{t("doctrine_screen.five_ranks")}</Heading>
      <ol className={styles.ranks}>
        {line.ranks.map((rank) => (
          <li key={rank.technique} className={rank.known ? styles.known : undefined}>
            <span className={styles.seal}>{rank.name}</span>
            <b>{rank.gives}</b>
            <small>
              {rank.known ? (
                t("doctrine_screen.known")
              ) : (
                <>
                  <span className={styles.price}>
                    <Art src={iconArt("insight")} size={14} />
                    {rank.price}
                  </span>
                  {rank.wait}
                </>
              )}
            </small>
            {!rank.known && line.can_queue && (
              <Button
                small
                tone={rank.queued ? "gold" : "plain"}
                aria-label={t(`doctrine_screen.${rank.queued ? "dequeue" : "enqueue"}_rank`, {
                  rank: rank.name,
                })}
                onClick={() => toggle(rank)}
              >
                {t(rank.queued ? "doctrine_screen.dequeue" : "doctrine_screen.enqueue")}
              </Button>
            )}
            {rank.first && <p className={styles.first}>{rank.first}</p>}
          </li>
        ))}
      </ol>
      {next && line.can_queue && <p className={styles.hint}>{t("doctrine_screen.queue_hint")}</p>}
    </ScrollCard>
  );
}

// A hall's nodes: a row of five ranks for each line. A row buys its next rank.

import { useState } from "react";
import { useText } from "../bridge/react";
import type { Command, HallDetail, NodesView } from "../generated/types";
import { Button, classes, Heading, Tile, vars } from "../ui";
import { percentOf } from "../ui/share";
import { play } from "../ui/sound";
import { Gain } from "./Gain";
import gainStyles from "./Gain.module.css";
import styles from "./Nodes.module.css";
import { runAt, useVenue } from "./venue";

type Purchase = Extract<Command, { type: "buy_node" | "buy_nodes" }>;

export function Nodes({ hall, nodes }: { hall: HallDetail; nodes: NodesView }) {
  const t = useText();
  const venue = useVenue();
  const buy = async (command: Purchase) => (await runAt(venue, command)) && play("coin", 0.75);
  const ranks = Array.from({ length: nodes.ranks }, (_, index) => index + 1);
  const buyAll = { type: "buy_nodes", hall: hall.id } as const;
  const buyNode = (line: string) => ({ type: "buy_node", hall: hall.id, node_line: line }) as const;
  const [pointed, setPointed] = useState<Purchase | null>(null);
  const showsGain = (purchase: Purchase | null) => ({
    onPointerEnter: () => setPointed(purchase),
    onPointerLeave: () => setPointed(null),
    onFocus: () => setPointed(purchase),
    onBlur: () => setPointed(null),
  });
  const previewed = pointed ?? (nodes.cheapest === null ? null : buyNode(nodes.cheapest));
  return (
    <>
      <Heading aside={<small>{nodes.rule}</small>}>{nodes.owned}</Heading>
      <div className={gainStyles.pinned}>
        <Button
          small
          data-testid="buy-all"
          tone={hall.node_ready ? "gold" : "plain"}
          aria-disabled={!hall.node_ready}
          onClick={() => buy(buyAll)}
          {...showsGain(hall.node_ready ? buyAll : null)}
        >
          {nodes.buy_all}
        </Button>
        {previewed && <Gain command={previewed} />}
      </div>
      <div className={styles.lines}>
        {nodes.lines.map((line) => (
          <Tile
            key={line.id}
            data-node-line={line.id}
            data-repeats
            aria-disabled={!line.affordable}
            className={classes(styles.line, line.price && !line.affordable && styles.waiting)}
            style={vars({ filled: percentOf(line.share) })}
            onClick={() => line.price && buy(buyNode(line.id))}
            {...showsGain(line.price && !line.locked ? buyNode(line.id) : null)}
          >
            <span>
              <span>{line.name}</span>
              <span
                role="img"
                aria-label={t("hall_nodes.rank", { rank: line.rank, ranks: nodes.ranks })}
                className={styles.ranks}
              >
                {ranks.map((rank) => (
                  <i key={rank} className={classes(rank <= line.rank && styles.owned)} />
                ))}
              </span>
              {line.price && <b>{line.price}</b>}
            </span>
            <small>
              <span>{line.effect}</span>
              <b>{line.note}</b>
            </small>
          </Tile>
        ))}
      </div>
    </>
  );
}

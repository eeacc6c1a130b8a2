// A hall's nodes: a row of five ranks for each line. A row buys its next rank.

import { useText } from "../bridge/react";
import type { Command, HallDetail, NodesView } from "../generated/types";
import { Button, classes, Heading, runCommand, Tile, vars } from "../ui";
import { percentOf } from "../ui/share";
import { play } from "../ui/sound";
import styles from "./Nodes.module.css";

export function Nodes({ hall, nodes }: { hall: HallDetail; nodes: NodesView }) {
  const t = useText();
  const buy = async (command: Command) => (await runCommand(command)) && play("coin", 0.75);
  const ranks = Array.from({ length: nodes.ranks }, (_, index) => index + 1);
  const buyAll = (
    <Button
      small
      tone={hall.node_ready ? "gold" : "plain"}
      aria-disabled={!hall.node_ready}
      onClick={() => buy({ type: "buy_nodes", hall: hall.id })}
    >
      {t("hall_nodes.buy_all")}
    </Button>
  );
  return (
    <>
      <Heading aside={buyAll}>{nodes.owned}</Heading>
      <p className={styles.gain}>{nodes.gain}</p>
      <div className={styles.lines}>
        {nodes.lines.map((line) => (
          <Tile
            key={line.id}
            data-node-line={line.id}
            aria-disabled={!line.affordable}
            className={classes(styles.line, line.price && !line.affordable && styles.waiting)}
            style={vars({ filled: percentOf(line.share) })}
            onClick={() => line.price && buy({ type: "buy_node", hall: hall.id, node_line: line.id })}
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

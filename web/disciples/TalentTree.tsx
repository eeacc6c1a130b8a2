// The personal tree: five branches of five. A node further along is learned with those before it.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { TalentNode, TalentsView } from "../generated/types";
import { Art, classes, Heading, runCommand } from "../ui";
import { play } from "../ui/sound";
import { OrderGain } from "./OrderGain";
import styles from "./TalentTree.module.css";

const BRANCH_ICONS = ["work", "study", "cultivation", "production", "fate"];

export function TalentTree({ disciple, talents }: { disciple: number; talents: TalentsView }) {
  const t = useText();
  const [pointed, setPointed] = useState<string | null>(null);
  const shown = talents.branches.flatMap(({ nodes }) => nodes).find(({ id }) => id === pointed);
  const statusOf = ({ known, path }: TalentNode) => {
    if (known) return t("disciple_screen.known");
    return path.length
      ? t("disciple_screen.costs", { count: path.length })
      : t("disciple_screen.out_of_reach");
  };
  const learn = async ({ path }: TalentNode) =>
    path.length && (await runCommand({ type: "learn_nodes", disciple, tree_nodes: path })) && play("chime");
  return (
    <>
      <Heading>{t("disciple_screen.points", { count: talents.points })}</Heading>
      <div className={styles.tree}>
        {talents.branches.map((branch, index) => (
          <fieldset key={branch.name} aria-label={branch.name} className={styles.branch}>
            <small>{branch.name}</small>
            {branch.nodes.map((node) => (
              <button
                key={node.id}
                type="button"
                data-talent={node.id}
                aria-label={`${node.name}, ${node.effect}, ${statusOf(node)}`}
                aria-disabled={!node.path.length}
                className={classes(
                  styles.node,
                  node.known && styles.known,
                  node.path.length > 0 && styles.open,
                )}
                onPointerEnter={() => setPointed(node.id)}
                onFocus={() => setPointed(node.id)}
                onClick={() => learn(node)}
              >
                <Art src={iconArt(BRANCH_ICONS[index] ?? "work")} size={22} />
              </button>
            ))}
          </fieldset>
        ))}
      </div>
      <p className={styles.reading}>
        {shown ? (
          <>
            <b>{shown.name}</b>
            {shown.effect}
            <small>{statusOf(shown)}</small>
            {shown.path.length > 0 && (
              <small className={styles.gain}>
                <OrderGain
                  key={shown.id}
                  command={{ type: "learn_nodes", disciple, tree_nodes: shown.path }}
                />
              </small>
            )}
          </>
        ) : (
          <small>{t("disciple_screen.tree_hint")}</small>
        )}
      </p>
    </>
  );
}

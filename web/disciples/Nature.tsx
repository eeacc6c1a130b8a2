// The page of a disciple's nature: quirk, spirit root, state of mind, bond and legacy.

import { useText } from "../bridge/react";
import type { NatureLine, TalentsView } from "../generated/types";
import { ItemChip } from "../production/ItemChip";
import { Button, Heading, Meter, runCommand } from "../ui";
import { play } from "../ui/sound";
import styles from "./DiscipleScroll.module.css";
import { OrderGain } from "./OrderGain";

export function Nature({ disciple, talents }: { disciple: number; talents: TalentsView }) {
  const t = useText();
  const { tempering, quirk } = talents;
  const temper = async () => (await runCommand({ type: "temper_root", disciple })) && play("knock");
  return (
    <>
      {quirk && (
        <div className={styles.nature}>
          <Heading aside={quirk.note}>
            {t("ui.joined", { first: t("quirk_text.title"), second: quirk.name })}
          </Heading>
          <p>{quirk.about}</p>
          <small>{quirk.effect}</small>
        </div>
      )}
      <Line line={talents.root} />
      {tempering && (
        <div className={styles.temper}>
          <span>
            {tempering.items.map((item) => (
              <ItemChip key={item.id} item={item} inline />
            ))}
            <small>{tempering.note}</small>
            <small>
              <OrderGain key={disciple} command={{ type: "temper_root", disciple }} />
            </small>
          </span>
          <Button
            tone={tempering.affordable ? "gold" : "plain"}
            aria-disabled={!tempering.affordable}
            onClick={temper}
          >
            {t("disciple_screen.temper")}
          </Button>
        </div>
      )}
      {talents.nature.map((line) => (
        <Line key={line.title} line={line} />
      ))}
    </>
  );
}

function Line({ line }: { line: NatureLine }) {
  return (
    <div className={styles.nature}>
      <Heading aside={line.state}>{line.title}</Heading>
      {typeof line.share === "number" && <Meter label={line.title} share={line.share} />}
      <small>{line.note}</small>
    </div>
  );
}

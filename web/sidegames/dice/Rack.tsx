// What the player owns, along the front of the table: dice to choose, inspect or sell, and blessings to use.

import { useState } from "react";
import { useText } from "../../bridge/react";
import type { DiceDie, DiceHeldBlessing, DiceLimits, DiceRun } from "../../generated/types";
import { Art, Button, Dialog, Heading, Tooltip, upTo } from "../../ui";
import { diceArt } from "./art";
import den from "./DiceWindow.module.css";
import { Die } from "./die/Die";
import { act } from "./director";
import { Key } from "./keys";
import { Changes, FaceStrip, FaceTable, LowestDieNote, placed } from "./parts";
import styles from "./Rack.module.css";
import { useShow } from "./show";

const BLESSING_KEYS = "qwe";

export function Rack({ run, limits }: { run: DiceRun; limits: DiceLimits }) {
  const t = useText();
  const [inspected, setInspected] = useState<number | null>(null);
  const frozen = useShow((show) => show.busy || show.cleared !== null);
  const { hand, locked } = run.level;
  const choosing = run.phase === "level" && !locked && run.dice.length > 1;
  const toggle = (slot: number) =>
    act({
      type: "dice_choose",
      slots: hand.includes(slot) ? hand.filter((each) => each !== slot) : [...hand, slot],
    });
  return (
    <div className={styles.rack}>
      <section aria-label={t("dice.level.dice")}>
        <h2>{t(run.shop ? "dice.shop.sell_hint" : "dice.level.dice")}</h2>
        {placed(run.dice).map(({ item: die, place }) => (
          <Tooltip key={place} tip={<DieNote die={die} />}>
            <button
              type="button"
              className={styles.cell}
              data-testid="owned"
              data-in-play={hand.includes(place)}
              data-key={choosing ? place + 1 : undefined}
              aria-pressed={choosing ? hand.includes(place) : undefined}
              aria-description={choosing ? undefined : t("dice.inspect", { name: die.name })}
              onClick={() => (choosing ? toggle(place) : setInspected(place))}
            >
              {choosing && <Key>{place + 1}</Key>}
              <Die die={die} size={46} />
              <span>{die.name}</span>
              <span>
                {hand.includes(place) && "✓ "}
                {die.average}
              </span>
            </button>
          </Tooltip>
        ))}
        <Spare count={limits.dice - run.dice.length} />
      </section>
      <section aria-label={t("dice.level.blessings")}>
        <h2>{t("dice.level.blessings")}</h2>
        {placed(run.blessings).map(({ item, place }) => (
          <Blessing key={place} blessing={item} shortcut={BLESSING_KEYS.charAt(place)} frozen={frozen} />
        ))}
        <Spare count={limits.blessings - run.blessings.length} />
      </section>
      {inspected !== null && <Inspector run={run} slot={inspected} onClose={() => setInspected(null)} />}
    </div>
  );
}

function Spare({ count }: { count: number }) {
  return upTo(count).map((place) => <span key={place} className={styles.spare} />);
}

function DieNote({ die }: { die: DiceDie }) {
  const t = useText();
  return (
    <>
      <p>{die.kind === "blank" ? die.about : t("dice.strip_note", { value: die.average })}</p>
      <FaceStrip die={die} />
    </>
  );
}

function Blessing({
  blessing,
  shortcut,
  frozen,
}: {
  blessing: DiceHeldBlessing;
  shortcut: string;
  frozen: boolean;
}) {
  const ready = !frozen && blessing.why_not === null;
  return (
    <Tooltip
      tip={
        <>
          <p>{blessing.about}</p>
          <LowestDieNote blessing={blessing.id} />
        </>
      }
    >
      <button
        type="button"
        className={styles.cell}
        data-testid={`blessing-${blessing.id}`}
        data-key={shortcut}
        data-ready={ready}
        onClick={() => act({ type: "dice_bless", blessing: blessing.id })}
      >
        {ready && <Key>{shortcut.toUpperCase()}</Key>}
        <Art src={diceArt(blessing.id)} size={ready && blessing.outcome ? 30 : 46} />
        <span>{blessing.name}</span>
        {ready && blessing.outcome && <span>{blessing.outcome}</span>}
        <span>{ready && blessing.odds?.text}</span>
      </button>
    </Tooltip>
  );
}

function Inspector({ run, slot, onClose }: { run: DiceRun; slot: number; onClose: () => void }) {
  const t = useText();
  const die = run.dice[slot];
  const sale = run.shop?.sales[slot];
  if (!die) return null;
  const sell = () => {
    onClose();
    act({ type: "dice_sell", slot });
  };
  return (
    <Dialog
      title={die.name}
      width={die.faces.length > 6 ? 560 : 420}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("ui.close")}</Button>
          {sale && (
            <Button tone="danger" disabled={sale.why_not !== null} onClick={sell}>
              {t("dice.shop.sell", { price: sale.price })}
            </Button>
          )}
        </>
      }
    >
      <div className={styles.portrait}>
        <Die die={die} size={76} rolls={1} />
        <p>
          {die.about}
          <br />
          {die.average && t("dice.average_of", { value: die.average })}
        </p>
      </div>
      <FaceTable die={die} />
      {sale && <Heading>{t("dice.shop.after_sale")}</Heading>}
      {sale &&
        (sale.why_not ? <p className={den.note}>{sale.why_not}</p> : <Changes run={run} deal={sale} />)}
    </Dialog>
  );
}

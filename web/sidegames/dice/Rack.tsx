// What the player owns, along the front of the table: dice to choose, inspect or sell, and blessings to use.

import { useText } from "../../bridge/react";
import type { DiceDie, DiceHeldBlessing, DiceLimits, DiceRun, DiceSleeved } from "../../generated/types";
import { Art, Button, Dialog, Tooltip, upTo } from "../../ui";
import { diceArt } from "./art";
import { Die } from "./die/Die";
import { act } from "./director";
import { Key } from "./keys";
import { AfterSale, FaceStrip, FaceTable, Keywords, LowestDieNote, placed, SellButton } from "./parts";
import styles from "./Rack.module.css";
import { useShow } from "./show";

const BLESSING_KEYS = "qwe";
const PALM_KEYS = "asdf";

export function Rack({ run, limits }: { run: DiceRun; limits: DiceLimits }) {
  const t = useText();
  const inspected = useShow((show) => show.selling);
  const frozen = useShow((show) => show.busy || show.cleared !== null);
  const { hand, locked, sleeve } = run.level;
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
        {placed(run.dice).map(({ item: die, place }) => {
          const spare = sleeve.find(({ slot }) => slot === place);
          if (spare)
            return (
              <Sleeved
                key={place}
                die={die}
                spare={spare}
                shortcut={PALM_KEYS.charAt(sleeve.indexOf(spare))}
                frozen={frozen}
              />
            );
          return (
            <Tooltip key={place} tip={<DieNote die={die} spare={!hand.includes(place)} />}>
              <button
                type="button"
                className={styles.cell}
                data-testid="owned"
                data-in-play={hand.includes(place)}
                data-key={choosing ? place + 1 : undefined}
                aria-pressed={choosing ? hand.includes(place) : undefined}
                aria-description={choosing ? undefined : t("dice.inspect", { name: die.name })}
                onClick={() => (choosing ? toggle(place) : useShow.setState({ selling: place }))}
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
          );
        })}
        <Spare count={limits.dice - run.dice.length} />
      </section>
      <section aria-label={t("dice.level.blessings")}>
        <h2>{t("dice.level.blessings")}</h2>
        {placed(run.blessings).map(({ item, place }) => (
          <Blessing key={place} blessing={item} shortcut={BLESSING_KEYS.charAt(place)} frozen={frozen} />
        ))}
        <Spare count={limits.blessings - run.blessings.length} />
      </section>
      {typeof inspected === "number" && <Inspector run={run} slot={inspected} />}
    </div>
  );
}

function Spare({ count }: { count: number }) {
  return upTo(count).map((place) => <span key={place} className={styles.spare} />);
}

function Sleeved({
  die,
  spare,
  shortcut,
  frozen,
}: {
  die: DiceDie;
  spare: DiceSleeved;
  shortcut: string;
  frozen: boolean;
}) {
  const t = useText();
  const ready = !frozen && spare.palms.length > 0;
  const reach = () => useShow.setState(ready ? { reach: { slot: spare.slot } } : { selling: spare.slot });
  return (
    <Tooltip tip={<DieNote die={die} spare />}>
      <button
        type="button"
        className={styles.cell}
        data-testid="owned"
        data-key={ready ? shortcut : undefined}
        data-palm={ready}
        onClick={reach}
      >
        {ready && <Key>{shortcut.toUpperCase()}</Key>}
        <Die die={die} size={46} face={spare.face} />
        <span>{t("dice.palm.sleeve", { label: die.faces[spare.face]?.label || "□" })}</span>
        <span>{spare.uses ? `${t("dice.palm.verb")} ×${spare.uses}` : t("dice.palm.used")}</span>
      </button>
    </Tooltip>
  );
}

function DieNote({ die, spare }: { die: DiceDie; spare: boolean }) {
  const t = useText();
  return (
    <>
      <p>{die.kind === "blank" ? die.about : t("dice.strip_note", { value: die.average })}</p>
      <FaceStrip die={die} />
      <Keywords die={die} />
      {spare && <p>{t("dice.palm.note")}</p>}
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

function Inspector({ run, slot }: { run: DiceRun; slot: number }) {
  const t = useText();
  const die = run.dice[slot];
  const sale = run.shop?.sales[slot];
  if (!die) return null;
  const onClose = () => useShow.setState({ selling: null });
  return (
    <Dialog
      title={die.name}
      width={die.faces.length > 6 ? 560 : 420}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("ui.close")}</Button>
          {sale && <SellButton sale={sale} onSell={() => act({ type: "dice_sell", slot })} />}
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
      <Keywords die={die} />
      {sale && <AfterSale run={run} sale={sale} />}
    </Dialog>
  );
}

// Drawing talismans, which turn over one by one, and the collection that they join.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { TurnedTalisman } from "../generated/types";
import { Art, Button, classes, Meter, ScrollCard, Segmented, Tooltip, upTo, vars } from "../ui";
import { Arena } from "./Arena";
import { dyeOf } from "./art/ink";
import { Sigil } from "./art/things";
import { Burst, powerOf } from "./Burst";
import { Odds, OddsButton } from "./Odds";
import { Note, Row } from "./parts";
import { TalismanBook, TalismanScroll } from "./TalismanBook";
import { Painting, SetList, SetScroll } from "./TalismanSets";
import styles from "./Talismans.module.css";
import { celebrate, useShow } from "./useShow";

const TABLES = ["talismans", "talisman_pity_third", "talisman_pity_immortal"];
const LARGE = 2;
type Side = "draw" | "book" | "sets";

export function Talismans() {
  const t = useText();
  const [talisman, pick] = useState<string | null>(null);
  const [side, setSide] = useState<Side>("draw");
  const [setTalisman, pickOfSet] = useState<string | null>(null);
  const { view, show, runShow } = useShow("fate_talismans", { talisman });
  const [deal, setDeal] = useState<{ cards: TurnedTalisman[]; turned: number; stirring?: boolean } | null>(
    null,
  );
  if (!view) return null;
  const draw = (count: 1 | 10) =>
    runShow({ type: "draw_talismans", count }, async ({ drawn: cards, painting }, beat) => {
      setDeal({ cards, turned: 0 });
      await beat(550, "swish");
      for (const [index, { rarity }] of cards.entries()) {
        // Only a card that really is rare trembles first.
        if (rarity >= LARGE) {
          setDeal({ cards, turned: index, stirring: true });
          await beat(350 * rarity, "rising");
        }
        setDeal({ cards, turned: index + 1 });
        await (rarity >= LARGE
          ? beat(700, "fanfare", rarity / 2)
          : beat(280, rarity ? "chime" : "count", 1 + index / 16));
      }
      const painted = painting?.painted;
      if (painted) await beat(600, "rising");
      return () => {
        setDeal(null);
        celebrate(Math.max(painted?.rarity ?? 0, ...cards.map(({ rarity }) => rarity)));
      };
    });
  const { cards, turned } = deal ?? { cards: view.drawn, turned: view.drawn.length };
  const inspect = (id: string) => {
    pick(id);
    setSide("book");
  };
  const inspectOfSet = (id: string) => {
    pickOfSet(id);
    setSide("sets");
  };
  const sides: Side[] = view.painting ? ["draw", "book", "sets"] : ["draw", "book"];
  return (
    <>
      <Arena show={show}>
        <div className={styles.sides}>
          <Segmented
            label={t("fate_tab.talismans.view")}
            options={sides.map((value) => ({
              value,
              label: t(value === "sets" ? "sets.page" : `fate_tab.talismans.${value}`),
              disabled: show.playing && value !== "draw",
            }))}
            value={side}
            onChange={setSide}
          />
        </div>
        {side === "book" ? (
          <TalismanBook view={view} onPick={pick} />
        ) : side === "sets" ? (
          <SetList picked={setTalisman} onPick={pickOfSet} />
        ) : (
          <>
            <ul className={classes(styles.spread, cards.length === 1 && styles.single)}>
              {upTo(cards.length || 10).map((index) => {
                const card = index < turned ? cards[index] : undefined;
                return (
                  <li key={index} style={vars({ order: index })}>
                    {card ? (
                      <Face card={card} onPick={inspect} />
                    ) : (
                      <span
                        className={classes(styles.back, deal && styles.dealt)}
                        data-stirring={deal?.stirring && index === turned}
                      >
                        <Art src={iconArt("fate")} size={48} />
                      </span>
                    )}
                  </li>
                );
              })}
            </ul>
            <Row>
              <Button onClick={() => draw(1)}>{t("fate_tab.talismans.one")}</Button>
              <Button tone={view.tokens >= 10 ? "gold" : "plain"} onClick={() => draw(10)}>
                {t("fate_tab.talismans.ten")}
              </Button>
            </Row>
          </>
        )}
      </Arena>
      {side === "book" ? (
        <TalismanScroll view={view} />
      ) : side === "sets" ? (
        <SetScroll picked={setTalisman} />
      ) : (
        <ScrollCard label={t("fate_tab.odds")}>
          {view.painting && <Painting view={view.painting} hidden={deal !== null} onPick={inspectOfSet} />}
          {view.pity.map(({ share, text }) => (
            <div key={text} className={styles.pity}>
              {text}
              <Meter label={text} share={share} tone="gold" />
            </div>
          ))}
          <Odds table="talismans" />
          <Note>{t("fate_tab.talismans.apart")}</Note>
          <Row>
            <OddsButton
              tables={view.painting ? [...TABLES, "paintings"] : TABLES}
              title="fate_tab.page.talismans"
            />
          </Row>
        </ScrollCard>
      )}
    </>
  );
}

function Face({ card, onPick }: { card: TurnedTalisman; onPick: (id: string) => void }) {
  const { face, rarity, result, effect } = card;
  const [light, edge] = dyeOf(face.grade);
  return (
    <>
      {rarity >= LARGE && <Burst power={powerOf(rarity)} size={130 * rarity} />}
      <Tooltip tip={effect}>
        <button
          type="button"
          className={styles.face}
          data-rarity={rarity}
          style={vars({ light, edge })}
          onClick={() => onPick(face.id)}
        >
          <small>{face.grade_name}</small>
          <Sigil id={face.id} size={58} />
          <b>{face.name}</b>
          <small className={styles.result}>{result}</small>
        </button>
      </Tooltip>
    </>
  );
}

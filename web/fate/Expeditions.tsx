// Expeditions: the road with those who are on it, where they can go, and the tales that they bring home.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { APRICOT, AZURITE, CINNABAR, GOLD, GREEN } from "../art/palette";
import { useText } from "../bridge/react";
import { Posed } from "../disciples/Posed";
import type { TaleView, Traveller } from "../generated/types";
import { Art, Button, Heading, ScrollTitle, Tag, Tile, vars } from "../ui";
import { play } from "../ui/sound";
import { Arena } from "./Arena";
import { Ink } from "./art/ink";
import { Burst, powerOf } from "./Burst";
import { Destinations } from "./Destinations";
import styles from "./Expeditions.module.css";
import lists from "./Lists.module.css";
import { Party } from "./Party";
import { RarityTag, Winnings } from "./Prize";
import { Note } from "./parts";
import { celebrate, useShow } from "./useShow";

const MOST_ON_THE_ROAD = 12;

const bringIntoView = (tale: HTMLElement | null) => void tale?.parentElement?.scrollTo(0, 0);

export function Expeditions() {
  const t = useText();
  const [picked, pick] = useState<number | null>(null);
  const [destination, setDestination] = useState<string | null>(null);
  const [tossing, setTossing] = useState(false);
  const { view, show, runShow } = useShow("fate_expeditions", { tale: picked, destination });
  // A newer tale must not take the place of a choice that the player is weighing.
  if (picked === null && view?.tale?.choice) pick(view.tale.entry.id);
  if (!view) return null;
  const decide = (tale: number, bold: boolean) =>
    runShow(
      { type: "decide_tale", tale, bold },
      async (after, beat) => {
        setTossing(bold);
        if (bold) for (const pitch of [1, 1.1, 1.2]) await beat(420, "rattle", pitch);
        return () => {
          setTossing(false);
          pick(tale);
          const { ending, rarity = 0 } = after.tale?.entry ?? {};
          if (ending === "lost") play("defeat");
          else celebrate(ending === "won" ? Math.max(2, rarity) : rarity);
        };
      },
      { tale, destination },
    );
  return (
    <>
      <Arena show={show}>
        <Road travellers={view.travellers} />
        {view.map && <Destinations map={view.map} chosen={view.destination} onChoose={setDestination} />}
        <div className={lists.sheet}>
          {view.tale ? (
            <Tale key={view.tale.entry.id} tale={view.tale} tossing={tossing} onDecide={decide} />
          ) : (
            <p className={styles.story}>{t("fate_tab.expeditions.empty")}</p>
          )}
          <Heading aside={view.note}>{t("fate_tab.expeditions.journal")}</Heading>
          <div className={styles.journal}>
            {view.journal.map(({ id, title, rarity, ending, first }) => (
              <Tile key={id} picked={id === view.tale?.entry.id} onClick={() => pick(id)}>
                <span>{title}</span>
                {first && <Tag tone="gain">{t("fate_tab.expeditions.first")}</Tag>}
                {(ending === "won" || ending === "lost") && (
                  <small>{t(`fate_tab.expeditions.${ending}_tag`)}</small>
                )}
                {ending === "waiting" ? (
                  <Tag tone="accent-text">{t("fate_tab.expeditions.waiting")}</Tag>
                ) : (
                  <RarityTag rarity={rarity} />
                )}
              </Tile>
            ))}
          </div>
        </div>
      </Arena>
      <Party view={view} />
    </>
  );
}

function Road({ travellers }: { travellers: Traveller[] }) {
  return (
    <div className={styles.road}>
      <Ink viewBox="0 0 484 92">
        <path d="M20 80Q44 14 66 22T104 80ZM250 80Q280 4 304 12T346 80Z" fill={AZURITE.rock} />
        <path
          d="M70 80Q104 36 130 46T170 80ZM196 80Q226 34 250 44T290 80ZM320 80Q356 40 390 80Z"
          fill={GREEN.slope}
        />
        <rect x={2} y={72} width={480} height={18} rx={9} fill={GREEN.lawn} />
        <path d="M16 81H440" stroke={APRICOT.shade} strokeDasharray="2 9" strokeWidth={3} />
        <path d="M428 78V36h6V78ZM460 78V36h6V78Z" fill={CINNABAR.light} />
        <path d="M416 28Q430 32 436 22H458Q464 32 478 28L472 39H422Z" fill={GOLD.light} />
      </Ink>
      {travellers
        .filter(({ share }) => share !== null)
        .slice(0, MOST_ON_THE_ROAD)
        .map(({ who, share }, index) => (
          <span key={who.id} style={vars({ share: share ?? 0, lane: index % 3 })}>
            <Posed look={who.look} pose="set_out" size={68} />
          </span>
        ))}
    </div>
  );
}

interface TaleProps {
  tale: TaleView;
  tossing: boolean;
  onDecide: (tale: number, bold: boolean) => void;
}

function Tale({ tale: { entry, story, choice, winnings, haul }, tossing, onDecide }: TaleProps) {
  const t = useText();
  return (
    <article ref={bringIntoView} className={styles.tale} data-tossing={tossing}>
      <ScrollTitle
        picture={<Art src={iconArt(tossing ? "fate" : "expedition")} size={44} className={styles.lot} />}
        title={entry.title}
        caption={entry.name}
        aside={<RarityTag rarity={entry.rarity} />}
      />
      {story.map((paragraph) => (
        <p key={paragraph} className={styles.story}>
          {paragraph}
        </p>
      ))}
      {choice ? (
        <>
          <div className={styles.ways}>
            <Button onClick={() => onDecide(entry.id, false)}>
              {t("fate_tab.expeditions.safe", { choice: choice.safe })}
            </Button>
            <Button tone="danger" onClick={() => onDecide(entry.id, true)}>
              {t("fate_tab.expeditions.bold", { choice: choice.bold })}
            </Button>
            <Note>{choice.if_safe}</Note>
            <div>
              <Note>{choice.if_won}</Note>
              <Note>{choice.if_lost}</Note>
            </div>
          </div>
          <Note>{choice.note}</Note>
        </>
      ) : (
        <div className={styles.gifts} data-testid="prize">
          {entry.ending !== "lost" && (
            <Burst power={Math.max(powerOf(entry.rarity), entry.ending === "won" ? 3 : 0)} />
          )}
          {(entry.ending === "won" || entry.ending === "lost") && (
            <p role="status">
              <b>{t(`fate_tab.expeditions.${entry.ending}`)}</b>
            </p>
          )}
          <Winnings winnings={winnings} />
        </div>
      )}
      {haul && <Note>{haul}</Note>}
    </article>
  );
}

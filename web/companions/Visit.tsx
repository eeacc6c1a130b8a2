// The picked companion in person, with every touch and gift as a button.

import type { Pose } from "../art/disciple";
import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import { Islet } from "../disciples/Islet";
import type { CompanionDetail, GiftChoice, Speak, TouchChoice } from "../generated/types";
import { Art, Button, classes, runCommand, Tile, Tooltip } from "../ui";
import { Acting } from "./Acting";
import type { Answering } from "./useAnswer";
import styles from "./Visit.module.css";

const TOUCHES: Record<TouchChoice["kind"], [Pose, Speak["occasion"]]> = {
  stroke: ["stroked", "stroked"],
  poke: ["poked", "poked"],
  lift: ["dangle", "lifted"],
};

interface Props {
  companion: CompanionDetail;
  answering: Answering;
  onPlay: (scene: number) => void;
}

export function Visit({ companion, answering: { answer, act }, onPlay }: Props) {
  const t = useText();
  const { id: disciple, name, look, temperament } = companion.who;
  const waiting = companion.scenes.find(({ waits }) => waits);
  const idle: Pose = `idle_${temperament}`;
  const touch = (kind: TouchChoice["kind"]) =>
    act(runCommand({ type: "touch", disciple, kind }), TOUCHES[kind][0], { occasion: TOUCHES[kind][1] });
  const give = ({ item, manner }: GiftChoice) =>
    act(runCommand({ type: "give", disciple, item }), manner, { occasion: "given", gift: item });
  return (
    <section aria-label={t("companion.touches")} className={styles.visit}>
      <div className={styles.stage}>
        <div role="status" className={styles.words}>
          {answer?.text && (
            <p className={styles.bubble} data-testid="answer">
              {answer.text}
              {Boolean(answer.affection) && (
                <small>{t("companion.gained", { count: answer.affection ?? 0 })}</small>
              )}
            </p>
          )}
        </div>
        <div className={styles.place}>
          <Islet className={styles.islet} />
          <Acting
            key={`${disciple} ${answer?.turn}`}
            look={look}
            pose={answer?.pose ?? idle}
            rest={idle}
            size={190}
            className={styles.figure}
          />
        </div>
      </div>
      <div className={styles.waiting}>
        {waiting && (
          <Button tone="gold" data-testid="scene-waits" onClick={() => onPlay(waiting.number)}>
            {t("scene.waits", { name })}
          </Button>
        )}
      </div>
      <div className={styles.touches}>
        <Button
          data-repeats
          onClick={() => act(runCommand({ type: "pat", disciple }), "petted", { occasion: "patted" })}
        >
          {t("disciple_screen.pat")}
        </Button>
        {companion.touches.map(({ kind, taste }) => (
          <Button key={kind} data-repeats data-touch={kind} onClick={() => touch(kind)}>
            {t(`companion.touch.${kind}`)}
            {taste === "loved" && <Art src={iconArt("pat")} size={14} />}
          </Button>
        ))}
      </div>
      <ul aria-label={t("gift.title")} className={styles.gifts}>
        {companion.gifts.map((gift) => (
          <li key={gift.item}>
            <Tooltip tip={`${gift.name}\n${gift.note}`}>
              <Tile
                data-repeats
                data-gift={gift.item}
                aria-label={t("gift.give", { item: gift.name })}
                aria-disabled={!gift.made}
                className={classes(styles.gift, !gift.made && styles.unmade)}
                onClick={() => give(gift)}
              >
                <Art src={itemArt(gift.item)} size={32} />
                {gift.taste === "loved" && <Art src={iconArt("pat")} size={16} className={styles.loved} />}
              </Tile>
            </Tooltip>
          </li>
        ))}
      </ul>
    </section>
  );
}

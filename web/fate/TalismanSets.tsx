// The sets of talismans, the scroll that tells one's knack, and the cinnabar that paints them.

import { useText, useView } from "../bridge/react";
import type { PaintingView, SetsView, TalismanSetView } from "../generated/types";
import {
  Button,
  GradeTag,
  Heading,
  Meter,
  runCommand,
  ScrollCard,
  ScrollTitle,
  Tag,
  Tile,
  Tooltip,
} from "../ui";
import { play } from "../ui/sound";
import { SetSigil } from "./art/SetSigil";
import { Burst, powerOf } from "./Burst";
import lists from "./Lists.module.css";
import { Note, Row } from "./parts";
import styles from "./TalismanSets.module.css";
import talismans from "./Talismans.module.css";

type OnPick = (id: string) => void;

export function SetList({ picked, onPick }: { picked: string | null; onPick: OnPick }) {
  const t = useText();
  const view = useView("fate_sets", { set_talisman: picked });
  if (!view) return null;
  return (
    <div className={lists.sheet}>
      <Note>{t("sets.rule")}</Note>
      <ul className={styles.sets}>
        {view.sets.map((set) => (
          <SetRow key={set.id} set={set} view={view} onPick={onPick} />
        ))}
      </ul>
    </div>
  );
}

function SetRow({ set, view, onPick }: { set: TalismanSetView; view: SetsView; onPick: OnPick }) {
  const t = useText();
  const wear = async () => (await runCommand({ type: "wear_set", talisman_set: set.id })) && play("chime");
  const action = set.worn ? (
    <Tag tone="gain">{t("sets.worn")}</Tag>
  ) : (
    set.can_wear && (
      <Button small onClick={wear}>
        {t("sets.wear")}
      </Button>
    )
  );
  return (
    <li data-set={set.id} data-worn={set.worn}>
      <Heading aside={action}>{set.name}</Heading>
      <div className={styles.faces}>
        {set.faces.map(({ id, name, level }) => {
          const note =
            id === view.wish ? t("sets.wished") : level > 0 ? t("fate_tab.talismans.level", { level }) : "";
          return (
            <Tooltip key={id} tip={name}>
              <Tile
                aria-label={`${name} ${note}`}
                picked={id === view.picked?.face.id}
                onClick={() => onPick(id)}
              >
                <SetSigil id={id} size={48} owned={level > 0} />
                <small data-wished={id === view.wish}>{note}</small>
              </Tile>
            </Tooltip>
          );
        })}
      </div>
      <b className={styles.gain}>{set.gain}</b>
      <div className={styles.words}>
        <p>{set.bonus}</p>
        <p>{set.about}</p>
      </div>
    </li>
  );
}

export function SetScroll({ picked }: { picked: string | null }) {
  const t = useText();
  const view = useView("fate_sets", { set_talisman: picked });
  if (!view?.picked) return null;
  const { face, lore, knack, rest, record, chance, copies } = view.picked;
  const isWish = view.is_wish_chosen && view.wish === face.id;
  return (
    <ScrollCard label={face.name}>
      <ScrollTitle
        picture={<SetSigil id={face.id} size={54} />}
        title={face.name}
        caption={<GradeTag grade={face.grade}>{face.grade_name}</GradeTag>}
      />
      <Note>{lore}</Note>
      <p className={talismans.effect}>{knack}</p>
      <Note>{rest}</Note>
      <Note>{record || t("fate_tab.talismans.unknown")}</Note>
      {face.level > 0 && (
        <>
          <Heading aside={t("fate_tab.talismans.level", { level: face.level })}>
            {t("fate_tab.talismans.merging")}
          </Heading>
          {copies && <Meter label={t("fate_tab.talismans.merging")} {...copies} />}
          <Note>
            {copies ? t("fate_tab.talismans.copies", { copies: copies.text }) : t("fate_tab.talismans.top")}
          </Note>
        </>
      )}
      <Heading>{t("sets.wished")}</Heading>
      <Note>
        {t("sets.wish_about")} {chance}
      </Note>
      <Row>
        <Button
          tone={isWish ? "plain" : "gold"}
          onClick={() => runCommand({ type: "wish_for", set_talisman: isWish ? null : face.id })}
        >
          {t(isWish ? "sets.unwish" : "sets.wish")}
        </Button>
      </Row>
    </ScrollCard>
  );
}

/** The head of the draw's scroll: what the last draw painted, and how near the next painting is. */
export function Painting({ view, hidden, onPick }: { view: PaintingView; hidden: boolean; onPick: OnPick }) {
  const t = useText();
  const card = hidden ? null : view.painted;
  return (
    <>
      {card && (
        <div className={styles.painted}>
          <Tile data-painted onClick={() => onPick(card.face.id)}>
            <SetSigil id={card.face.id} size={78} />
            <span>
              <small>{t("sets.painted")}</small>
              <b>{card.face.name}</b>
              <GradeTag grade={card.face.grade}>{card.result}</GradeTag>
              <small>{card.effect}</small>
            </span>
          </Tile>
          {card.face.level === 1 && <Burst power={powerOf(Math.max(2, card.rarity))} size={200} />}
        </div>
      )}
      {[view.cinnabar, view.certain].map(({ share, text }) => (
        <div key={text} className={talismans.pity}>
          {text}
          <Meter label={text} share={share} tone="gold" />
        </div>
      ))}
    </>
  );
}

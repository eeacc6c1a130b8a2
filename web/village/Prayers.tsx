// The scroll beside the village: the prayers to choose from, or the building in hand, and a villager's thanks.

import { itemArt } from "../art/items";
import { buildingSvg, villagerSvg } from "../art/village";
import { useText } from "../bridge/react";
import type { VillagerSays, VillageView, WorksView } from "../generated/types";
import { Art, Button, Heading, Meter, runCommand, ScrollCard, Tile } from "../ui";
import styles from "./Village.module.css";

interface Props {
  view: VillageView;
  onPick: (building: string) => void;
  onAnswered: () => void;
}

export function Prayers(props: Props) {
  const t = useText();
  const { works, prayers, thanks } = props.view;
  return (
    <ScrollCard label={t("village_screen.prayers")}>
      <div className={styles.scroll}>
        {works && <Works works={works} />}
        {prayers.length > 0 && <Choice {...props} />}
        {!works && !prayers.length && <p>{t("village_screen.all_answered")}</p>}
        {thanks && !prayers.length && (
          <>
            <Heading>{t("village_screen.thanks")}</Heading>
            <Says says={thanks} />
          </>
        )}
      </div>
    </ScrollCard>
  );
}

function Choice({ view: { prayers, picked, site, terms }, onPick, onAnswered }: Props) {
  const t = useText();
  const prayer = prayers.find(({ id }) => id === picked);
  if (!prayer || !terms) return null;
  const answer = async () => {
    if (site !== null && (await runCommand({ type: "answer_prayer", building: prayer.id, site })))
      onAnswered();
  };
  return (
    <>
      {prayers.map(({ id, name, quarter, best }) => (
        <Tile
          key={id}
          data-prayer={id}
          className={styles.prayer}
          picked={id === picked}
          onClick={() => onPick(id)}
        >
          <span data-quarter={quarter}>
            <Art svg={buildingSvg(id)} size={36} />
          </span>
          <span>
            <b>{name}</b>
            <small>
              {t(`quarter.${quarter}`)} · {t("village_screen.best", { count: best })}
            </small>
          </span>
        </Tile>
      ))}
      <Says says={prayer.says} />
      <b>{prayer.likes}</b>
      <p className={styles.goods}>
        {terms.item && <Art src={itemArt(terms.item)} size={26} />}
        <small>
          {terms.asks}
          <br />
          {terms.meanwhile}
        </small>
      </p>
      <div className={styles.answer}>
        <small data-testid="gift">{terms.gift}</small>
        <Button tone="gold" disabled={site === null || !terms.item} onClick={answer}>
          {t(site === null ? "village_screen.pick_site" : "village_screen.answer")}
        </Button>
      </div>
    </>
  );
}

function Works({ works: { prayer, item, progress, wait, gift } }: { works: WorksView }) {
  const t = useText();
  return (
    <>
      <Heading>{t("village_screen.building", { name: prayer.name })}</Heading>
      <Says says={prayer.says} />
      <p className={styles.goods}>
        <Art src={itemArt(item)} size={26} />
        {progress.text}
      </p>
      <Meter label={prayer.name} share={progress.share} text={progress.text} tone="gold" />
      <p data-testid="stands-in">{wait}</p>
      <small className={styles.gift}>{gift}</small>
    </>
  );
}

function Says({ says: { villager, name, words } }: { says: VillagerSays }) {
  return (
    <p className={styles.says}>
      <Art svg={villagerSvg(villager)} size={42} />
      <span>
        <b>{name}</b>
        {words}
      </span>
    </p>
  );
}

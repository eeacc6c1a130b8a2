// The beasts' page: pick a beast below, and click a hall to send it there.

import { useState } from "react";
import { AffairsPage } from "../affairs/AffairsPage";
import { beastSvg, eggSvg } from "../art/beasts";
import { useText, useView } from "../bridge/react";
import type { BeastsView } from "../generated/types";
import { Art, ScrollCard, Segmented, Tile, Tooltip } from "../ui";
import { BeastScroll } from "./BeastScroll";
import styles from "./Beasts.module.css";
import { Nest } from "./Nest";
import { Terraces } from "./Terraces";

/** Asks the view for the nest, since it is no beast's id. */
const NEST = "nest";

export function Beasts() {
  const t = useText();
  const [asked, setAsked] = useState<{ beast: string | null; realm: number | null }>({
    beast: null,
    realm: null,
  });
  const view = useView("beasts", asked);
  if (!view) return null;
  const { picked } = view;
  const pick = (beast: string) => setAsked({ beast, realm: null });
  const scroll = (
    <ScrollCard label={picked?.name ?? t("beast_screen.nest")}>
      <div className={styles.scroll}>
        {picked ? (
          <BeastScroll key={picked.look.id} beast={picked} onAct={() => pick(picked.look.id)} />
        ) : (
          <Nest nest={view.nest} />
        )}
        {view.hearts > 0 && (
          <p className={styles.total} data-testid="all-hearts">
            <b>{t("beast_screen.all_hearts", { count: view.hearts })}</b>
            <small>{view.gives.join(" · ")}</small>
          </p>
        )}
      </div>
    </ScrollCard>
  );
  return (
    <AffairsPage columns="minmax(0, 1fr) 264px" beside={scroll}>
      <div className={styles.page}>
        <Segmented
          label={t("beast_screen.mountain")}
          options={view.mountains.map(({ realm, name, best }) => ({
            value: realm,
            label: best > 0 ? `${name} +${best}` : name,
          }))}
          value={view.realm}
          onChange={(realm) => setAsked({ beast: picked?.look.id ?? NEST, realm })}
        />
        <Terraces view={view} onPick={pick} />
        <Roster view={view} onPick={pick} />
      </div>
    </AffairsPage>
  );
}

function Roster({ view, onPick }: { view: BeastsView; onPick: (beast: string) => void }) {
  const t = useText();
  const { eggs, warming } = view.nest;
  const dot = <span role="img" aria-label={t("beast_screen.waits")} className={styles.dot} />;
  return (
    <section aria-label={t("beast_screen.roster")} className={styles.roster}>
      <Tile
        data-beast={NEST}
        aria-label={t("beast_screen.nest")}
        picked={!view.picked}
        onClick={() => onPick(NEST)}
      >
        <Art svg={eggSvg(eggs[0])} />
        {eggs.length > 0 && !warming && dot}
      </Tile>
      {view.beasts.map(({ look, name, hearts, waits }) => (
        <Tooltip key={look.id} tip={name}>
          <Tile
            data-beast={look.id}
            aria-label={`${name}, ${t("beast_screen.hearts", { count: hearts })}`}
            picked={look.id === view.picked?.look.id}
            onClick={() => onPick(look.id)}
          >
            <Art svg={beastSvg(look)} />
            <small>♥{hearts}</small>
            {waits && dot}
          </Tile>
        </Tooltip>
      ))}
    </section>
  );
}

// The window of King of Cheats: its bar, its backdrop, and whichever of the three screens is due.

import { useEffect, useState } from "react";
import { subscribe } from "../../bridge";
import { useText } from "../../bridge/react";
import type { DiceRun } from "../../generated/types";
import { Art, Button, Tooltip, WindowFrame } from "../../ui";
import { diceArt } from "./art";
import { rivalFaceSvg } from "./art/rivals";
import { Charms } from "./Charms";
import { Collection } from "./Collection";
import styles from "./DiceWindow.module.css";
import { hurry, proceed, receive } from "./director";
import { PaceDialog, RulesDialog } from "./Help";
import { useKeys } from "./keys";
import { Ledger } from "./Ledger";
import { Lobby } from "./Lobby";
import { Chips } from "./parts";
import { Rack } from "./Rack";
import { Shop } from "./Shop";
import { useShow } from "./show";
import { Table } from "./Table";

export function DiceWindow() {
  const t = useText();
  const { view, atMenu, carving, bench, selling, collection } = useShow();
  const [open, setOpen] = useState<"rules" | "pace" | null>(null);
  useEffect(
    () => subscribe("dice", { carving, bench, selling, collection }, receive),
    [carving, bench, selling, collection],
  );
  useKeys();
  const run = atMenu ? null : view?.run;
  const toMenu = () => {
    if (useShow.getState().busy) return hurry();
    proceed();
    useShow.setState({ atMenu: true });
  };
  const bar = (
    <div className={styles.bar}>
      {view && run && <Ladder run={run} levels={view.limits.levels} />}
      {run && (
        <span className={styles.purse} data-testid="chips">
          <small>{t("dice.chips")}</small>
          <Chips key={run.chips} count={run.chips} size={26} />
        </span>
      )}
      {!run && (
        <Button small onClick={() => useShow.setState({ collection: true })}>
          {t("dice.collection.title")}
        </Button>
      )}
      <Button small onClick={() => setOpen("rules")}>
        {t("dice.rules")}
      </Button>
      <Button small onClick={() => setOpen("pace")}>
        {t("dice.options")}
      </Button>
      {run && (
        <Button small data-key="m" onClick={toMenu}>
          {t("dice.menu")}
        </Button>
      )}
    </div>
  );
  return (
    <WindowFrame title={t("dice.title")} bar={bar}>
      <Art src={diceArt("wall")} className={styles.wall} />
      {view && !run && <Lobby view={view} />}
      {view && run && (
        <>
          <Ledger run={run} />
          {run.shop ? <Shop run={run} shop={run.shop} /> : <Table run={run} view={view} />}
          <Charms run={run} slots={view.limits.charms} />
          <Rack run={run} limits={view.limits} />
        </>
      )}
      {collection && view?.collection && (
        <Collection collection={view.collection} onClose={() => useShow.setState({ collection: false })} />
      )}
      {open === "rules" && <RulesDialog onClose={() => setOpen(null)} />}
      {open === "pace" && <PaceDialog onClose={() => setOpen(null)} />}
    </WindowFrame>
  );
}

function Ladder({ run, levels }: { run: DiceRun; levels: number }) {
  const t = useText();
  const { number } = run.level;
  const rungs = Array.from({ length: levels }, (_, index) => index + 1);
  const rivals = new Map(run.rivals);
  return (
    <section aria-label={t("dice.level.progress", { number, levels })} className={styles.ladder}>
      {rungs.map((rung) => {
        const rival = rivals.get(rung);
        const state = { "data-done": rung < number || run.won, "data-here": rung === number && !run.won };
        if (!rival) return <i key={rung} {...state} />;
        const name = t("dice.rival.at", { level: rung, name: rival.name });
        return (
          <Tooltip
            key={rung}
            tip={
              <>
                <b>{name}</b>
                <p>{rival.rule}</p>
              </>
            }
          >
            <button type="button" aria-label={name} {...state}>
              <Art svg={rivalFaceSvg(rival.id)} size={28} />
            </button>
          </Tooltip>
        );
      })}
    </section>
  );
}

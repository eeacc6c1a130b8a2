// The window of King of Cheats: its bar, its backdrop, and whichever of the three screens is due.

import { useEffect, useState } from "react";
import { subscribe } from "../../bridge";
import { useText } from "../../bridge/react";
import type { DiceRun } from "../../generated/types";
import { Art, Button, WindowFrame } from "../../ui";
import { diceArt } from "./art";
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
  const { view, atMenu, carving } = useShow();
  const [open, setOpen] = useState<"rules" | "pace" | null>(null);
  useEffect(() => subscribe("dice", { carving }, receive), [carving]);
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
          <Ledger run={run} limits={view.limits} />
          {run.shop ? (
            <Shop run={run} shop={run.shop} />
          ) : (
            <Table run={run} view={view} waiting={open !== null} />
          )}
          <Rack run={run} limits={view.limits} />
        </>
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
  return (
    <span role="img" aria-label={t("dice.level.progress", { number, levels })} className={styles.ladder}>
      {rungs.map((rung) => (
        <i key={rung} data-done={rung < number || run.won} data-here={rung === number && !run.won}>
          {rung === number && !run.won && rung}
        </i>
      ))}
    </span>
  );
}

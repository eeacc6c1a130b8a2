// The window: the lobby when no game is on the table, and the table when one is.

import { useEffect, useState } from "react";
import { onEvents } from "../bridge";
import { useText, useView } from "../bridge/react";
import type { ThunderstoneParams } from "../generated/types";
import { Button, queueNews, WindowFrame } from "../ui";
import { useShortcuts } from "./keys";
import { Lobby } from "./Lobby";
import { GiveUp, Log, Rules } from "./Scrolls";
import { Status } from "./Status";
import { Table } from "./Table";
import styles from "./Thunderstone.module.css";

export type Pile = NonNullable<ThunderstoneParams["pile"]>;

export function Thunderstone() {
  const t = useText();
  const [pile, setPile] = useState<Pile | null>(null);
  const [hint, setHint] = useState(false);
  const [scroll, setScroll] = useState<"rules" | "log" | "give_up" | null>(null);
  const [paid, setPaid] = useState(false);
  const view = useView("thunderstone", { pile, hint });
  const board = view?.board;
  const turn = board?.turn;
  const close = () => setScroll(null);

  useEffect(
    () =>
      onEvents((events) => {
        if (!events.some(({ type }) => type === "delve_ended")) return;
        setPaid(events.some(({ type }) => type === "win_paid"));
        for (const event of events) if (event.type === "achievement_earned") queueNews(event.headline ?? "");
      }),
    [],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a hint lasts for the turn in which it was asked for
  useEffect(() => setHint(false), [turn]);
  useShortcuts({ KeyL: () => board && setScroll("log") });

  const bar = (
    <div className={styles.bar}>
      {board && <Status board={board} />}
      <nav>
        {board && (
          <Button small aria-keyshortcuts="L" onClick={() => setScroll("log")}>
            {t("thunderstone.table.log")}
          </Button>
        )}
        <Button small onClick={() => setScroll("rules")}>
          {t("thunderstone.table.rules")}
        </Button>
        {board && !view.over && (
          <Button small onClick={() => setScroll("give_up")}>
            {t("thunderstone.table.give_up")}
          </Button>
        )}
      </nav>
    </div>
  );
  return (
    <WindowFrame title={t("thunderstone.title")} bar={bar}>
      {view && !board && <Lobby view={view} />}
      {board && (
        <Table
          view={view}
          board={board}
          paid={paid}
          pile={pile}
          onPile={setPile}
          onHint={() => setHint(!hint)}
        />
      )}
      {scroll === "rules" && <Rules onClose={close} />}
      {scroll === "log" && board && <Log log={board.log} onClose={close} />}
      {scroll === "give_up" && <GiveUp onClose={close} />}
    </WindowFrame>
  );
}

// The window: the table while a game is on it and the player sits there, and otherwise the lobby or the book.

import { useEffect, useState } from "react";
import { onEvents } from "../../bridge";
import { useText, useView } from "../../bridge/react";
import { Button, queueNews, WindowFrame } from "../../ui";
import { act } from "./act";
import { PackPictures } from "./Card";
import { useShortcuts } from "./keys";
import { Lobby } from "./Lobby";
import type { Pile } from "./piles";
import { useSeating } from "./Reader";
import { GiveUp, Log, Rules } from "./Scrolls";
import { Status } from "./Status";
import { type Bookmark, ChapterScroll, Storybook } from "./Storybook";
import { Table } from "./Table";
import styles from "./Thunderstone.module.css";

export function Thunderstone() {
  const t = useText();
  const [pile, setPile] = useState<Pile | null>(null);
  const [hint, setHint] = useState(false);
  const [scroll, setScroll] = useState<"rules" | "log" | "give_up" | "chapter" | null>(null);
  const [paid, setPaid] = useState(false);
  const [bookmark, setBookmark] = useState<Bookmark | null>(null);
  const view = useView("thunderstone", { pile, hint, ...bookmark });
  const seating = useSeating(view?.readers ?? []);
  const [away, setAway] = useState(false);
  const inHand = Boolean(view?.board);
  const board = away ? null : view?.board;
  const turn = view?.board?.turn;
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
  useEffect(() => {
    if (!inHand) setAway(false);
  }, [inHand]);
  useShortcuts({ KeyL: () => board && setScroll("log") });

  const waiting =
    view?.board && view.result
      ? {
          board: view.board,
          result: view.result,
          onResume: () => setAway(false),
          onGiveUp: () => setScroll("give_up"),
        }
      : null;
  const bar = (
    <div className={styles.bar}>
      {board && <Status board={board} />}
      <nav>
        {board && view?.story && (
          <Button small tone="gold" data-testid="chapter" onClick={() => setScroll("chapter")}>
            {view.result?.mode}
          </Button>
        )}
        {!board && bookmark && (
          <Button small data-testid="shut_book" onClick={() => setBookmark(null)}>
            {t("thunderstone.end.lobby")}
          </Button>
        )}
        {board && (
          <Button small aria-keyshortcuts="L" onClick={() => setScroll("log")}>
            {t("thunderstone.table.log")}
          </Button>
        )}
        <Button small onClick={() => setScroll("rules")}>
          {t("thunderstone.table.rules")}
        </Button>
        {board && !view?.over && (
          <>
            <Button
              small
              data-testid="gate"
              onClick={() => {
                setAway(true);
                setBookmark(null);
              }}
            >
              {t("thunderstone.table.gate")}
            </Button>
            <Button small onClick={() => setScroll("give_up")}>
              {t("thunderstone.table.give_up")}
            </Button>
          </>
        )}
      </nav>
    </div>
  );
  return (
    <WindowFrame title={t("thunderstone.title")} bar={bar}>
      {view && !board && !bookmark && (
        <Lobby
          view={view}
          waiting={waiting}
          seating={seating}
          onBook={() => setBookmark({ chapter: null, difficulty: "normal" })}
        />
      )}
      {view && !board && bookmark && (
        <Storybook
          view={view}
          bookmark={bookmark}
          onBookmark={setBookmark}
          seating={seating}
          waiting={waiting}
        />
      )}
      {view && board && (
        <PackPictures value={view.pictures}>
          <Table
            view={view}
            board={board}
            paid={paid}
            pile={pile}
            onPile={setPile}
            onHint={() => setHint(!hint)}
            onLeave={(chapter) => {
              setBookmark(chapter ? { chapter, difficulty: view.result?.difficulty ?? "normal" } : null);
              void act({ type: "delve_leave" });
            }}
          />
        </PackPictures>
      )}
      {scroll === "rules" && <Rules onClose={close} />}
      {scroll === "chapter" && view?.story && <ChapterScroll page={view.story.page} onClose={close} />}
      {scroll === "log" && board && <Log log={board.log} onClose={close} />}
      {scroll === "give_up" && <GiveUp onClose={close} />}
    </WindowFrame>
  );
}

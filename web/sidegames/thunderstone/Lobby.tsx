// The lobby: a new game or the one in progress on the left, the records on the right, and the storybook between.

import { useMemo, useState } from "react";
import { useDark, useText } from "../../bridge/react";
import type { ThunderstoneView } from "../../generated/types";
import { Art, Button, Heading, ScrollCard, ScrollTitle, Tooltip } from "../../ui";
import { act } from "./act";
import { gateScene } from "./art/gate";
import { GameInHand, type Waiting } from "./GameInHand";
import styles from "./Lobby.module.css";
import { type Difficulty, NewGame } from "./NewGame";
import type { Seating } from "./Reader";

interface Props {
  view: ThunderstoneView;
  waiting: Waiting | null;
  seating: Seating;
  onBook: () => void;
}

export function Lobby({ view, waiting, seating, onBook }: Props) {
  const t = useText();
  const dark = useDark();
  const scene = useMemo(() => gateScene(dark), [dark]);
  const last = view.recent[0]?.difficulty;
  const [difficulty, setDifficulty] = useState<Difficulty>(last && last !== "guided" ? last : "normal");
  const [seed, setSeed] = useState("");
  const title = t(waiting ? "thunderstone.lobby.in_hand" : "thunderstone.lobby.new_game");
  return (
    <div className={styles.lobby}>
      <Art svg={scene} className={styles.scene} />
      <ScrollCard label={title}>
        <ScrollTitle title={title} />
        {waiting ? (
          <GameInHand {...waiting} view={view} />
        ) : (
          <NewGame
            view={view}
            difficulty={difficulty}
            onDifficulty={setDifficulty}
            seed={seed}
            seating={seating}
            onSeed={setSeed}
          />
        )}
      </ScrollCard>
      <div className={styles.pitch}>
        <h2>{t("thunderstone.book.title")}</h2>
        <small>
          {t("thunderstone.book.progress", { won: view.book.chapters_won, all: view.book.contents.length })}
        </small>
        <Button tone="gold" data-testid="book" onClick={onBook}>
          {t("thunderstone.book.open")}
        </Button>
        <Tooltip tip={t("thunderstone.daily.about")}>
          <Button
            disabled={waiting !== null}
            data-testid="daily"
            onClick={() => act({ type: "delve_begin_daily", seed: view.daily_seed }, "swish")}
          >
            {t("thunderstone.daily.title")}
          </Button>
        </Tooltip>
      </div>
      <ScrollCard label={t("thunderstone.lobby.records")}>
        <ScrollTitle title={t("thunderstone.lobby.records")} />
        <div className={styles.column}>
          <table>
            <thead>
              <tr>
                {(["difficulty", "played", "won", "best"] as const).map((column) => (
                  <th key={column}>{t(`thunderstone.lobby.${column}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {view.standings.map(({ name, played, won, best }) => (
                <tr key={name}>
                  <td>{name}</td>
                  <td>{played}</td>
                  <td>{won}</td>
                  <td>{best ?? "–"}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {view.daily_best !== null && <p>{t("thunderstone.daily.best", { score: view.daily_best })}</p>}
          {view.streak > 1 && <p>{t("thunderstone.lobby.streak", { count: view.streak })}</p>}
          <Heading>{t("thunderstone.lobby.recent")}</Heading>
          {view.recent.length === 0 && <p>{t("thunderstone.lobby.no_games")}</p>}
          <ol>
            {view.recent.map((game, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: two games can be alike in every way
              <li key={place} className={styles.game}>
                <b>{t(`thunderstone.lobby.outcome.${game.outcome}`)}</b>
                <span>{game.mode}</span>
                <span>{t("thunderstone.note.vp", { n: game.score })}</span>
                {game.difficulty !== "guided" && !game.chapter && !game.daily && (
                  <Button
                    small
                    disabled={waiting !== null}
                    title={t("thunderstone.lobby.use_seed", { seed: game.seed })}
                    onClick={() => {
                      setSeed(String(game.seed));
                      setDifficulty(game.difficulty);
                    }}
                  >
                    #{game.seed}
                  </Button>
                )}
              </li>
            ))}
          </ol>
        </div>
      </ScrollCard>
    </div>
  );
}

// The title screen: choose a die and a seed, start or resume, and look over the records.

import { useState } from "react";
import { iconArt } from "../../art/icons";
import { useText } from "../../bridge/react";
import type { DiceLobby, DiceView } from "../../generated/types";
import { Art, Button, Confirm, classes, Heading, ScrollCard, TextField } from "../../ui";
import { play } from "../../ui/sound";
import den from "./DiceWindow.module.css";
import { Die } from "./die/Die";
import { act } from "./director";
import styles from "./Lobby.module.css";
import { Dealer, FaceTable, Figures, MainButton, placed } from "./parts";
import { useShow } from "./show";

export function Lobby({ view: { lobby, run } }: { view: DiceView }) {
  const t = useText();
  const [chosen, setChosen] = useState(lobby.past[0]?.die ?? lobby.starters[0]?.die.id ?? "");
  const [picks, setPicks] = useState(1);
  const [seed, setSeed] = useState("");
  const [asking, setAsking] = useState(false);
  const starter = lobby.starters.find(({ die }) => die.id === chosen);
  const underway = run?.phase === "level" || run?.phase === "shop";
  const start = (abandon: boolean) => act({ type: "dice_start", die: chosen, seed, abandon });
  const begin = () => (underway && !starter?.locked ? setAsking(true) : start(false));
  const choose = (die: string) => {
    play("rattle");
    setChosen(die);
    setPicks(picks + 1);
  };
  return (
    <>
      <Dealer mood="smug" line={t("dice.dealer.welcome")} />
      <div className={styles.banner}>
        <h2>{t("dice.title")}</h2>
      </div>
      <div className={classes(den.felt, styles.felt)}>
        <p className={styles.pitch}>{t("dice.pitch")}</p>
        <div role="radiogroup" aria-label={t("dice.lobby.choose")} className={styles.starters}>
          {placed(lobby.starters).map(({ item: { die, locked, wins }, place }) => (
            <label key={die.id} className={styles.starter} data-locked={locked !== null}>
              <input
                type="radio"
                name="starter"
                data-key={place + 1}
                checked={die.id === chosen}
                onChange={() => choose(die.id)}
              />
              <Die die={die} size={60} rolls={die.id === chosen ? picks : 0} />
              {locked && <Art src={iconArt("lock")} size={26} className={styles.lock} />}
              {die.name}
              {wins > 0 && <small className={styles.wins}>{t("dice.lobby.wins", { count: wins })}</small>}
            </label>
          ))}
        </div>
        {starter && (
          <div className={styles.detail}>
            <p>
              {starter.die.about}{" "}
              <b>
                {starter.locked
                  ? t("dice.lobby.locked", { task: starter.locked })
                  : t("dice.lobby.starts_with", { count: starter.chips })}
              </b>
            </p>
            <FaceTable die={starter.die} />
          </div>
        )}
      </div>
      <div className={styles.actions}>
        <TextField
          label={t("dice.lobby.seed")}
          placeholder={t("dice.lobby.seed")}
          inputMode="numeric"
          value={seed}
          onChange={setSeed}
          onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && begin()}
        />
        {underway ? (
          <>
            <Button className={styles.second} onClick={begin}>
              {t("dice.lobby.start")}
            </Button>
            <MainButton onClick={() => useShow.setState({ atMenu: false })}>
              {t("dice.lobby.resume", { level: run.level.number })}
            </MainButton>
          </>
        ) : (
          <>
            {run?.phase === "won" && (
              <Button className={styles.second} onClick={() => act({ type: "dice_go_on" })}>
                {t("dice.end.go_on")}
              </Button>
            )}
            <MainButton onClick={begin}>{t("dice.lobby.start")}</MainButton>
          </>
        )}
      </div>
      <Records
        lobby={lobby}
        onReuse={(past, die) => {
          setSeed(`${past}`);
          choose(die);
        }}
      />
      {asking && run && (
        <Confirm
          title={t("dice.lobby.abandon_title")}
          onClose={() => setAsking(false)}
          cancel={t("ui.cancel")}
          confirm={t("dice.lobby.abandon")}
          onConfirm={() => start(true)}
        >
          <p>{t("dice.lobby.abandon_text", { level: run.level.number })}</p>
        </Confirm>
      )}
    </>
  );
}

function Records({ lobby, onReuse }: { lobby: DiceLobby; onReuse: (seed: number, die: string) => void }) {
  const t = useText();
  return (
    <ScrollCard label={t("dice.record.title")} className={den.scroll}>
      <p className={styles.prize} data-testid="prize">
        <Art src={iconArt("token")} size={34} />
        {lobby.prize}
      </p>
      <Heading>{t("dice.record.title")}</Heading>
      <Figures rows={lobby.records} />
      <Heading>{t("dice.record.recent")}</Heading>
      {lobby.past.length === 0 && <p className={den.note}>{t("dice.record.none")}</p>}
      {placed(lobby.past).map(({ item: past, place }) => (
        <button
          type="button"
          key={place}
          className={styles.past}
          title={t("dice.record.reuse", { seed: past.seed })}
          onClick={() => onReuse(past.seed, past.die)}
        >
          {past.name}
          <span>{past.result}</span>
        </button>
      ))}
    </ScrollCard>
  );
}

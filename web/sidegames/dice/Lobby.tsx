// The title screen: choose a die and a seed, start or resume, and look over the records.

import { useState } from "react";
import { iconArt } from "../../art/icons";
import { useText } from "../../bridge/react";
import { Portrait } from "../../disciples/Portrait";
import type { DiceLobby, DiceStart, DiceView } from "../../generated/types";
import { Art, Button, Confirm, classes, Heading, ScrollCard, Select, TextField, Tooltip } from "../../ui";
import { play } from "../../ui/sound";
import den from "./DiceWindow.module.css";
import { Die } from "./die/Die";
import { act } from "./director";
import styles from "./Lobby.module.css";
import { Dealer, FaceStrip, Figures, MainButton, placed } from "./parts";
import { useShow } from "./show";

export function Lobby({ view: { lobby, run } }: { view: DiceView }) {
  const t = useText();
  const [chosen, setChosen] = useState(lobby.past[0]?.die ?? lobby.starters[0]?.die.id ?? "");
  const [picks, setPicks] = useState(1);
  const [seed, setSeed] = useState("");
  const [stake, setStake] = useState(lobby.past[0]?.stake ?? 1);
  const [mate, setMate] = useState(lobby.companions[0]?.who.id ?? null);
  const [asking, setAsking] = useState<DiceStart | null>(null);
  const companion = lobby.companions.find(({ who }) => who.id === mate);
  const starter = lobby.starters.find(({ die }) => die.id === chosen);
  const rules = lobby.stakes[stake - 1]?.rules ?? [];
  const underway = run?.phase === "level" || run?.phase === "shop";
  const company = { companion: mate, temperament: companion?.who.temperament ?? null };
  const start = (command: DiceStart, locked = false) =>
    underway && !locked ? setAsking(command) : act(command);
  const begin = () => start({ type: "dice_start", die: chosen, seed, stake, ...company }, !!starter?.locked);
  const { daily } = lobby;
  const beginDaily = () =>
    start({ type: "dice_start", die: daily.die, seed: `${daily.seed}`, daily: true, ...company });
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
              <Die die={die} size={52} rolls={die.id === chosen ? picks : 0} />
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
            <FaceStrip die={starter.die} />
          </div>
        )}
        <div className={styles.terms}>
          <div>
            <Select
              label={t("dice.lobby.stake")}
              options={lobby.stakes.map(({ name }, place) => ({
                value: place + 1,
                label: t("dice.lobby.stake_name", { number: place + 1, name }),
              }))}
              value={stake}
              onChange={setStake}
            />
            <Tooltip
              tip={placed([...rules, t("dice.lobby.stake_note")]).map(({ item, place }) => (
                <p key={place}>{item}</p>
              ))}
            >
              <button type="button">
                {rules.at(-1)}
                {rules.length > 1 && ` (+${rules.length - 1})`}
              </button>
            </Tooltip>
          </div>
          {companion && (
            <div>
              <Portrait look={companion.who.look} size={36} />
              <Select
                label={t("dice.lobby.companion")}
                options={lobby.companions.map(({ who }) => ({ value: who.id, label: who.name }))}
                value={mate}
                onChange={setMate}
              />
              <span>{companion.perk}</span>
            </div>
          )}
        </div>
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
        onDaily={beginDaily}
        onReuse={(past, die) => {
          setSeed(`${past}`);
          choose(die);
        }}
      />
      {asking && run && (
        <Confirm
          title={t("dice.lobby.abandon_title")}
          onClose={() => setAsking(null)}
          cancel={t("ui.cancel")}
          confirm={t("dice.lobby.abandon")}
          onConfirm={() => act({ ...asking, abandon: true })}
        >
          <p>{t("dice.lobby.abandon_text", { level: run.level.number })}</p>
        </Confirm>
      )}
    </>
  );
}

interface RecordsProps {
  lobby: DiceLobby;
  onDaily: () => void;
  onReuse: (seed: number, die: string) => void;
}

function Records({ lobby, onDaily, onReuse }: RecordsProps) {
  const t = useText();
  return (
    <ScrollCard label={t("dice.record.title")} className={den.scroll}>
      <p className={styles.prize} data-testid="prize">
        <Art src={iconArt("token")} size={34} />
        {lobby.prize}
      </p>
      <div className={styles.daily}>
        <Button data-testid="daily" onClick={onDaily}>
          {t("dice.lobby.daily")}
        </Button>
        <p className={den.note}>{lobby.daily.note}</p>
        {lobby.next_unlock && <p className={styles.prize}>{lobby.next_unlock}</p>}
      </div>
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

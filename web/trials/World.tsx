// The inside of a pocket world: the halls screen's own map and scroll, under a card that tells how the trial goes.

import { useEffect } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { PocketView } from "../generated/types";
import { HallScroll } from "../halls/HallScroll";
import halls from "../halls/Halls.module.css";
import { Mountain } from "../halls/Mountain";
import { MoveButton } from "../halls/MoveButton";
import { MoveCard } from "../halls/MoveCard";
import { useMove } from "../halls/useMove";
import type { Venue } from "../halls/venue";
import { Art, Button, classes, Meter, runCommand, vars } from "../ui";
import { Crew } from "./Crew";
import { LawButton } from "./Law";
import { useVisit } from "./visit";
import styles from "./World.module.css";

export const POCKET: Venue = {
  isHome: false,
  gainScreen: "trial_gain",
  callScreen: "trial_call",
  showHall: (hall) => useVisit.setState({ hall }),
  showDisciple: (disciple) => useVisit.setState({ disciple }),
};

const goOutside = () => useVisit.setState({ inside: false });

export function World() {
  const t = useText();
  const { hall, page, bulk } = useVisit();
  const move = useMove();
  const world = useView("trial_world", { hall, page, count: bulk, moving: move.hall !== null })?.world;
  useEffect(() => {
    if (world === null) goOutside();
  }, [world]);
  if (!world) return null;
  const { detail } = world;
  return (
    <div className={classes(halls.halls, styles.world)} style={vars({ hue: `${world.hue}deg` })}>
      {move.hall ? <MoveCard hall={detail} move={move} /> : <Standing world={world} />}
      <Mountain view={world} empty={world.empty} move={move} />
      <div className={classes(halls.foot, styles.foot)}>
        <Button small data-testid="all-trials" onClick={goOutside}>
          {t("trial_screen.back")}
        </Button>
        <Crew crew={world.crew} />
        <div className={halls.tools}>
          <LawButton world={world} />
          <MoveButton hall={detail} move={move} />
        </div>
      </div>
      <HallScroll hall={detail} page={page} bulk={bulk} onChoose={useVisit.setState} />
    </div>
  );
}

function Standing({ world }: { world: PocketView }) {
  const t = useText();
  return (
    <section aria-label={world.name} className={styles.standing}>
      <small className={styles.kicker}>
        {world.name}
        <span>{world.day}</span>
      </small>
      <b data-testid="harmony">{world.harmony}</b>
      <small>{world.aim}</small>
      {world.restore && (
        <Button small data-testid="restore" onClick={() => runCommand({ type: "restore_best_plan" })}>
          {world.restore}
        </Button>
      )}
      <Meter
        label={t("trial_screen.gathered")}
        share={world.progress.share}
        text={world.progress.text}
        tone="gold"
      />
      <small data-testid="pace">{world.pace}</small>
      <p className={styles.purse}>
        <Art src={iconArt("qi")} size={18} />
        {world.qi}
        <small>{world.income}</small>
      </p>
    </section>
  );
}

// The eggs to choose from, or the one that is being warmed.

import { eggSvg } from "../art/beasts";
import { useText } from "../bridge/react";
import type { EggView, NestView } from "../generated/types";
import { Art, Heading, Meter, runCommand, Tile } from "../ui";
import styles from "./Beasts.module.css";

export function Nest({ nest: { eggs, warming, note, gift } }: { nest: NestView }) {
  const t = useText();
  return (
    <>
      <Heading>{t("beast_screen.nest")}</Heading>
      <p data-testid="nest-note">{note}</p>
      {warming && <Meter label={note} share={warming.share} tone="gold" />}
      {eggs.map((egg) =>
        warming ? (
          <div key={egg.id} className={styles.warming}>
            <Art svg={eggSvg(egg)} size={120} />
            <Signs egg={egg} />
          </div>
        ) : (
          <Tile
            key={egg.id}
            data-egg={egg.id}
            onClick={() => runCommand({ type: "warm_egg", beast: egg.id })}
          >
            <Art svg={eggSvg(egg)} size={40} />
            <Signs egg={egg} />
          </Tile>
        ),
      )}
      {gift && <small>{gift}</small>}
    </>
  );
}

function Signs({ egg }: { egg: EggView }) {
  return (
    <span className={styles.egg}>
      <small>{egg.about}</small>
      {egg.likes.map((liking) => (
        <span key={liking}>♡ {liking}</span>
      ))}
    </span>
  );
}

// An open mansion, close up. Each free star shows the root that it likes, and the light that the echo in hand
// would give there.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { MansionView, StarView } from "../generated/types";
import { Art, Tooltip, vars } from "../ui";
import { Lines } from "./Figure";
import styles from "./Stars.module.css";

export function MansionCard({ mansion, onSet }: { mansion: MansionView; onSet: (star: number) => void }) {
  const t = useText();
  return (
    <section className={styles.mansion} aria-label={mansion.name} data-mansion={mansion.id}>
      <header>
        <h3>{mansion.name}</h3>
        <small>{t("stars.light", { light: mansion.light })}</small>
      </header>
      <div className={styles.room}>
        <div className={styles.figure}>
          <svg viewBox="0 0 100 60" preserveAspectRatio="none" aria-hidden="true">
            <Lines mansion={mansion} />
          </svg>
          {mansion.stars.map((star, number) => (
            <Star key={`${star.x} ${star.y}`} star={star} onSet={() => onSet(number)} />
          ))}
        </div>
      </div>
      <small>{t(mansion.finished ? "stars.for_ever" : "stars.when_lit", { boon: mansion.boon })}</small>
    </section>
  );
}

function Star({ star, onSet }: { star: StarView; onSet: () => void }) {
  const t = useText();
  const { x, y, likes, root, keeper, offer } = star;
  const lines = [
    keeper,
    t("stars.likes", { root: t(`element.${likes}`) }),
    offer && t("stars.light", { light: offer.light }),
    offer?.pays,
    offer?.boon && t("stars.for_ever", { boon: offer.boon }),
  ].filter(Boolean);
  return (
    <Tooltip tip={lines.map((line) => <p key={line}>{line}</p>)}>
      <button
        type="button"
        className={styles.star}
        style={vars({ x, y, root: `var(--element-${root ?? likes})` })}
        aria-label={lines.join(" ")}
        aria-disabled={!offer}
        data-set={root !== null}
        onClick={() => offer && onSet()}
      >
        <Art key={keeper} src={iconArt(root ?? likes)} size={19} />
        {offer && <b data-bright={offer.light > 1}>{offer.light}</b>}
      </button>
    </Tooltip>
  );
}

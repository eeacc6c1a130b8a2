// The realm's seal and the currencies, in the window's bar. A currency with a rate opens into its breakdown.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { HeaderView } from "../generated/types";
import type { Veil } from "../guide/veil";
import { Art, classes, Tooltip } from "../ui";
import { fittingSize } from "../ui/fit";
import styles from "./Purse.module.css";
import { goTo } from "./place";
import { type Rate, RateDialog } from "./RateDialog";

/** When a rate is longer than this, the currency's name is hidden and only its icon shows. */
const LONG_RATE = 12;
const AMOUNT_WIDTH = 136;
const AMOUNT_SIZE = 20;

/** A Chinese character counts for one and a half. */
function lengthOf(text: string): number {
  return text.length + (text.match(/\p{Script=Han}/gu)?.length ?? 0) / 2;
}

export function Purse({ header, veil }: { header: HeaderView | null; veil: Veil }) {
  const t = useText();
  const [opened, setOpened] = useState<Rate | null>(null);
  return (
    <>
      {header && <span className={classes(styles.seal, header.heaven && styles.heaven)}>{header.realm}</span>}
      <ul className={styles.purse}>
        {header?.pills
          .filter(({ id }) => !veil.hides(id))
          .map(({ id, name, note, amount }) => (
            <li key={id} data-currency={id} className={classes(veil.lifted(id) && styles.arriving)}>
              <Tooltip tip={t("breakdown.open", { name })}>
                <button type="button" onClick={() => (id === "echoes" ? goTo("realm") : setOpened(id))}>
                  <Art src={iconArt(id)} size={28} />
                  <span className={styles.figures}>
                    <small>
                      <span className={classes(lengthOf(note) > LONG_RATE && styles.spoken)}>{name}</span>{" "}
                      <em>{note}</em>
                    </small>
                    <b style={{ fontSize: fittingSize(amount, AMOUNT_WIDTH, AMOUNT_SIZE) }}>{amount}</b>
                  </span>
                </button>
              </Tooltip>
            </li>
          ))}
      </ul>
      {opened && (
        // A press in the dialog must not drag the window by its bar.
        <div className={styles.opened} onPointerDown={(event) => event.stopPropagation()}>
          <RateDialog rate={opened} onClose={() => setOpened(null)} />
        </div>
      )}
    </>
  );
}

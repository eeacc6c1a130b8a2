// The realm's seal and the currencies, in the window's bar.

import { iconArt } from "../art/icons";
import type { HeaderView } from "../generated/types";
import { Art } from "../ui";
import styles from "./Purse.module.css";

export function Purse({ header }: { header: HeaderView | null }) {
  return (
    <>
      {header && <span className={styles.seal}>{header.realm}</span>}
      <ul className={styles.purse}>
        {header?.pills.map((pill) => (
          <li key={pill.id} data-currency={pill.id}>
            <Art src={iconArt(pill.id)} size={32} />
            <div>
              <small>
                <span>{pill.name}</span> <em>{pill.note}</em>
              </small>
              <b>{pill.amount}</b>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

// The production tab's second page: a shelf for each tier, and the scroll of the picked item.

import { itemArt } from "../art/items";
import { useText, useView } from "../bridge/react";
import type { ShelfItem } from "../generated/types";
import { goTo, usePicked } from "../panel/place";
import { Art, classes } from "../ui";
import { Pages } from "./Pages";
import styles from "./Storehouse.module.css";

export function Storehouse() {
  const t = useText();
  const view = useView("storehouse", { item: usePicked("storehouse") });
  if (!view) return null;
  return (
    <Pages page="storehouse" detail={view.detail}>
      <section aria-label={t("tab.storehouse")} className={styles.cabinet}>
        {view.shelves.map((shelf) => (
          <div key={shelf.name} className={styles.shelf}>
            <h2>{shelf.name}</h2>
            <div>
              {shelf.items.map((item) => (
                <Goods key={item.id} item={item} picked={item.id === view.detail.item.id} />
              ))}
            </div>
          </div>
        ))}
      </section>
    </Pages>
  );
}

function Goods({ item, picked }: { item: ShelfItem; picked: boolean }) {
  return (
    <button
      type="button"
      data-item={item.id}
      aria-pressed={picked}
      className={classes(styles.goods, item.absent && styles.absent)}
      onClick={() => goTo("storehouse", item.id)}
    >
      <Art src={itemArt(item.id)} size={35} />
      <small>{item.name}</small>
      <b>{item.stock}</b>
      <small className={item.falling || item.mark ? styles.falling : styles.rising}>
        {item.mark || item.flow}
      </small>
    </button>
  );
}

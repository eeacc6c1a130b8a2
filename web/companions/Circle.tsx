// The list of companions, and the places that are still free.

import { useText } from "../bridge/react";
import { Portrait } from "../disciples/Portrait";
import type { CompanionsView } from "../generated/types";
import { goTo } from "../panel/place";
import { Button, Seal, Tile } from "../ui";
import styles from "./Circle.module.css";

export function Circle({ view, onChoose }: { view: CompanionsView; onChoose: () => void }) {
  const t = useText();
  return (
    <section aria-label={t("tab.companions")} className={styles.circle}>
      <Button small onClick={() => goTo("disciples")}>
        {t("companion.back")}
      </Button>
      <ul>
        {view.circle.map(({ who, closeness }) => (
          <li key={who.id}>
            <Tile picked={who.id === view.picked?.who.id} onClick={() => goTo("companions", String(who.id))}>
              <Portrait look={who.look} size={42} />
              <span className={styles.words}>
                {who.name}
                <small>{closeness}</small>
              </span>
              {who.scene_waits && <Seal>{t("scene.new")}</Seal>}
            </Tile>
          </li>
        ))}
        {view.places_left > 0 && (
          <li>
            <Tile className={styles.free} onClick={onChoose}>
              <span className={styles.words}>
                {t("companion_choice.button")}
                <small>{t("companion_choice.places", { count: view.places_left })}</small>
              </span>
            </Tile>
          </li>
        )}
      </ul>
    </section>
  );
}

// Replaces the goal card while a hall is being moved. It takes the focus, since the plots follow it in tab
// order.

import { hallArt } from "../art/halls";
import { useText } from "../bridge/react";
import type { HallDetail } from "../generated/types";
import { Art, Button, takeFocus } from "../ui";
import styles from "./Halls.module.css";
import type { Move } from "./useMove";

export function MoveCard({ hall, move }: { hall: HallDetail; move: Move }) {
  const t = useText();
  return (
    <>
      <div className={styles.moving}>
        {t("mountain.moving", { hall: hall.name })}
        <small>{t("mountain.moving_note")}</small>
        <Button ref={takeFocus} small onClick={move.cancel}>
          {t("ui.cancel")}
        </Button>
      </div>
      <div ref={move.ghost} className={styles.ghost}>
        <Art src={hallArt(hall.id)} size={72} />
      </div>
    </>
  );
}

// Lifts the picked hall, for a player who does not drag it.

import { useText } from "../bridge/react";
import type { HallDetail } from "../generated/types";
import { Button, Tooltip } from "../ui";
import type { Move } from "./useMove";

export function MoveButton({ hall, move }: { hall: HallDetail; move: Move }) {
  const t = useText();
  return (
    <Tooltip tip={t("mountain.move_hall", { hall: hall.name })}>
      <Button small data-testid="move" onClick={() => move.lift(hall.id)}>
        {t("mountain.move")}
      </Button>
    </Tooltip>
  );
}

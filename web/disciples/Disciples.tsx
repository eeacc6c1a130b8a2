// The disciples screen: the courtyard where they stand, and the scroll of the picked one.

import { useView } from "../bridge/react";
import { usePicked } from "../panel/place";
import { Stage } from "../ui";
import { Courtyard } from "./Courtyard";
import { DiscipleScroll } from "./DiscipleScroll";

export function Disciples() {
  const picked = usePicked("disciples");
  const view = useView("disciples", { disciple: picked === null ? null : Number(picked) });
  const disciple = view?.roster.find(({ id }) => id === view.picked);
  if (!view) return null;
  return (
    <Stage columns="minmax(0, 1fr) 350px">
      <Courtyard roster={view.roster} picked={view.picked} note={view.pat_note} />
      {disciple && (
        <DiscipleScroll
          key={disciple.id}
          disciple={disciple}
          postings={view.postings}
          seclusionGain={view.seclusion_gain}
        />
      )}
    </Stage>
  );
}

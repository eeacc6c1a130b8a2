// The page of trials: the list, or the inside of the current pocket world.

import { VenueContext } from "../halls/venue";
import { TrialList } from "./TrialList";
import { useVisit } from "./visit";
import { POCKET, World } from "./World";

export function Trials() {
  const inside = useVisit(({ inside }) => inside);
  if (!inside) return <TrialList />;
  return (
    <VenueContext value={POCKET}>
      <World />
    </VenueContext>
  );
}

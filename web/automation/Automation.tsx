// The automation screen: the board of mechanisms or the page of one, beside the stewards' daybook.

import { useView } from "../bridge/react";
import { usePicked } from "../panel/place";
import { Backdrop } from "../ui";
import { Board } from "./Board";
import { Daybook } from "./Daybook";
import { MechanismPage } from "./MechanismPage";
import { ReservePage } from "./ReservePage";

export function Automation() {
  const picked = usePicked("automation");
  const view = useView("automation", { mechanism: picked });
  if (!view) return null;
  const card = view.cards.find(({ id }) => id === picked);
  return (
    <Backdrop columns="minmax(0, 1fr) 236px">
      {card && <MechanismPage key={card.id} card={card} rows={view.rows} />}
      {picked === "reserve" && <ReservePage />}
      {!card && picked !== "reserve" && <Board cards={view.cards} reserve={view.reserve} />}
      <Daybook lines={view.log} />
    </Backdrop>
  );
}

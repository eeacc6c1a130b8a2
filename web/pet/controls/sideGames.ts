// Small buttons at the foot of the pet that open the side games.

import "../styles/sideGames.css";
import { iconArt } from "../../art/icons";
import { onSettings, shell, t } from "../../bridge";
import { SIDE_GAMES } from "../../generated/sideGames";
import { setShown } from "../drawing/mask";
import { nameButton } from "./hoverControls";

export function addSideGames(): void {
  for (const [index, { id, label }] of SIDE_GAMES.entries()) {
    const button = document.createElement("button");
    button.id = button.dataset.testid = `open-${id}`;
    button.className = "solid hover-only side-game";
    button.hidden = true;
    button.style.setProperty("--index", `${index}`);
    button.style.setProperty("--count", `${SIDE_GAMES.length}`);
    button.append(Object.assign(new Image(), { src: iconArt(id), alt: "" }));
    button.onclick = () => shell({ type: "open_panel", screen: id });
    // Inserted before the cards, so that they are painted over it.
    document.getElementById("open-panel")?.before(button);
    onSettings(({ compact }) => {
      nameButton(button, t(label));
      setShown(button, !compact);
    });
  }
}

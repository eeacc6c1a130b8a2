// A drawing of the game, by the `kind:name` that an entry gives.

import { memo } from "react";
import { discipleSvg, type Look, type Pose } from "../art/disciple";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { islandSvg } from "../art/island";
import { itemArt } from "../art/items";
import { Portrait } from "../disciples/Portrait";
import { PieceArt } from "../fate/art/Piece";
import { sideGameArt } from "../sidegames/art";
import { Art } from "../ui";

const ELEMENTS = ["water", "wood", "fire", "earth", "metal"] as const;

function model(grade: number, variant: number): Look {
  const element = ELEMENTS[variant % ELEMENTS.length] ?? "water";
  return { grade, element, hair: variant, hair_colour: variant, robe: variant };
}

export const Picture = memo(function Picture({ art, size }: { art: string; size: number }) {
  const [kind = "", name = ""] = art.split(":");
  switch (kind) {
    case "icon":
      return <Art src={iconArt(name)} size={size} />;
    case "hall":
      return <Art src={hallArt(name)} size={size} />;
    case "item":
      return <Art src={itemArt(name)} size={size} />;
    case "piece":
      return <PieceArt form={name} grade={2} size={size} />;
    case "island":
      return <Art svg={islandSvg(Number(name), [])} size={size} />;
    case "face":
      return <Portrait look={model(Number(name), Number(name))} size={size} />;
    case "pose":
      return <Art svg={discipleSvg(model(1, name.length), name as Pose)} size={size} />;
    default:
      // Any other kind is the id of a side game.
      return <Art src={sideGameArt(kind, name)} size={size} />;
  }
});

// A disciple at full length, in whatever they wear.

import { discipleSvg, type Look, type Pose } from "../art/disciple";
import { useOutfit } from "../keepsakes/useLoaded";
import { Art } from "../ui/Art";

interface Props {
  look: Look;
  pose: Pose;
  tick?: number | undefined;
  size?: number;
  className?: string;
}

export function Posed({ look, pose, tick, ...picture }: Props) {
  useOutfit(look);
  return <Art svg={discipleSvg(look, pose, tick)} {...picture} />;
}

// The companions' page: the circle, a visit to the picked one, and their scroll.

import { useEffect, useState } from "react";
import { useView } from "../bridge/react";
import { goTo, usePicked } from "../panel/place";
import { Backdrop } from "../ui";
import { Choosing } from "./Choosing";
import { Circle } from "./Circle";
import { CompanionScroll } from "./CompanionScroll";
import { Scene } from "./Scene";
import { useAnswer } from "./useAnswer";
import { Visit } from "./Visit";

/** What is picked is a companion's number. With ":scene" after it, the scene that waits plays at once. */
export function Companions() {
  const [number, wish] = usePicked("companions")?.split(":") ?? [];
  const view = useView("companions", { disciple: number ? Number(number) : null });
  const [choosing, setChoosing] = useState(false);
  const [playing, setPlaying] = useState<{ disciple: number; scene: number } | null>(null);
  const shown = view?.picked?.who.id;
  const waiting = view?.picked?.scenes.find(({ waits }) => waits)?.number;
  const answering = useAnswer(shown ?? 0);
  // Record the default as picked, so that the page does not move on to the next whose scene waits.
  useEffect(() => {
    if (shown === undefined || (number && Number(number) !== shown)) return;
    if (wish === "scene" && waiting) setPlaying({ disciple: shown, scene: waiting });
    if (wish || !number) goTo("companions", String(shown));
  }, [shown, number, wish, waiting]);
  if (!view) return null;
  const { picked } = view;
  const play = (scene: number) => picked && setPlaying({ disciple: picked.who.id, scene });
  return (
    <Backdrop columns="176px minmax(0, 1fr) 330px">
      <Circle view={view} onChoose={() => setChoosing(true)} />
      {picked && (
        <>
          <Visit companion={picked} answering={answering} onPlay={play} />
          <CompanionScroll companion={picked} onPlay={play} onMotion={answering.show} />
        </>
      )}
      {choosing && <Choosing onClose={() => setChoosing(false)} />}
      {playing && <Scene {...playing} onClose={() => setPlaying(null)} />}
    </Backdrop>
  );
}

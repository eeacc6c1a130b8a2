// The main panel: the purse above, one screen, and the tabs below.

import { useEffect } from "react";
import { focusing, onEvents, onNavigate } from "../bridge";
import { useText, useView } from "../bridge/react";
import { Guide } from "../guide/Guide";
import { useVeil } from "../guide/veil";
import { useHelpKey } from "../handbook/useHelpKey";
import { installDropped } from "../packs/install";
import { queueNews, WindowFrame } from "../ui";
import { GoalRibbon } from "./GoalRibbon";
import { CornerTabs, Navigation } from "./Navigation";
import { Purse } from "./Purse";
import { goAfresh, goTo, usePlace } from "./place";
import { RuntimeStatus } from "./RuntimeStatus";
import { screenOf } from "./screens";

/** A destination is a screen, or a page of one such as "fate/chests". A dropped file has its own. */
function goToDestination(destination: string) {
  if (destination === "dropped_pack") return installDropped();
  const [screen = "", page] = destination.split("/");
  if (!screenOf(screen)) return;
  if (page) goTo(screen, page);
  else goAfresh(screen);
}

export function Panel() {
  useHelpKey();
  useEffect(() => onNavigate(goToDestination), []);
  useEffect(
    () =>
      onEvents((events) => {
        if (focusing()) return;
        for (const { headline } of events) if (headline) queueNews(headline);
      }),
    [],
  );
  const Screen = screenOf(usePlace(({ screen }) => screen));
  return <Frame>{Screen && <Screen />}</Frame>;
}

/** Separate from `Panel`, so that an update of the header does not render the screen again. */
function Frame({ children }: { children: React.ReactNode }) {
  const t = useText();
  const header = useView("header");
  const veil = useVeil(header?.veiled);
  return (
    <WindowFrame
      title={t("game.title")}
      bar={
        <>
          <Purse header={header} veil={veil} />
          <CornerTabs />
        </>
      }
      status={header && <GoalRibbon goal={header.goal} />}
      notices={<RuntimeStatus />}
      footer={
        <>
          <Navigation ready={header?.ready ?? []} veil={veil} affairs={Boolean(header?.affairs.length)} />
          <Guide />
        </>
      }
    >
      {children}
    </WindowFrame>
  );
}

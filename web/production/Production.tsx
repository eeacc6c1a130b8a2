// The production screen: the chain as a graph, and the elder's word on its bottleneck.

import { useEffect } from "react";
import { create } from "zustand";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { ProductionView } from "../generated/types";
import { goTo, usePicked } from "../panel/place";
import { Art, Segmented, Tile, Tooltip } from "../ui";
import { Atlas } from "./Atlas";
import { Graph } from "./Graph";
import { Pages } from "./Pages";
import styles from "./Production.module.css";

const SPANS = ["near", "chain", "all"] as const;

const useSpan = create<{ span: ProductionView["span"] | null }>(() => ({ span: null }));
const pick = (item: string) => goTo("production", item);

/** Opens the screen on everything that goes into an item, and that it goes into. */
export function showChain(item: string): void {
  useSpan.setState({ span: "chain" });
  pick(item);
}

export function Production() {
  const t = useText();
  const picked = usePicked("production");
  const view = useView("production", { item: picked, span: useSpan().span });
  const opened = view?.detail.item.id;
  // The screen opens on the bottleneck. Record it as picked, so that it stays when the player cures it.
  useEffect(() => {
    if (picked === null && opened) pick(opened);
  }, [picked, opened]);
  if (!view) return null;
  const { bottleneck } = view;
  const Drawing = view.atlas ? Atlas : Graph;
  const tools = (
    <>
      <p className={styles.bonuses}>
        {view.bonuses.map(({ text, note }) => (
          <Tooltip key={note} tip={note}>
            <button type="button">{text}</button>
          </Tooltip>
        ))}
      </p>
      <Segmented
        label={t("production.span")}
        options={SPANS.map((value) => ({ value, label: t(`production.spans.${value}`) }))}
        value={view.span}
        onChange={(span) => useSpan.setState({ span })}
      />
    </>
  );
  return (
    <Pages page="production" detail={view.detail} tools={tools}>
      <Drawing label={t("production.chain")} graph={view.graph} picked={view.detail.item.id} onPick={pick} />
      <Tile
        className={styles.advice}
        disabled={!bottleneck}
        onClick={() => bottleneck && pick(bottleneck.item)}
      >
        <Art src={iconArt("elder")} size={44} />
        {bottleneck ? (
          <span>
            <b>{bottleneck.title}</b>
            <small>{bottleneck.advice}</small>
          </span>
        ) : (
          t("production.smooth")
        )}
      </Tile>
    </Pages>
  );
}

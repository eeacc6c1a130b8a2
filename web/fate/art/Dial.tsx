// The wheel's face: a geomancer's compass with a slot for each prize.

import { memo } from "react";
import { CINNABAR, CLOUD, GOLD, NAVY, PAPER } from "../../art/palette";
import type { WheelSlotView } from "../../generated/types";
import { upTo } from "../../ui";
import { prizeArt } from "../Prize";
import { dyeOf, Ink } from "./ink";

const fillOf = (rarity: number, index: number) =>
  [index % 4 ? CLOUD : PAPER, dyeOf(2)[0], dyeOf(3)[0], GOLD.light][rarity];

export const Dial = memo(function Dial({ slots }: { slots: WheelSlotView[] }) {
  const half = Math.PI / slots.length;
  const [x, y] = [146 * Math.sin(half), -146 * Math.cos(half)];
  return (
    <Ink viewBox="-165 -165 330 330">
      <circle r={162} fill={CINNABAR.dark} />
      <circle r={149} fill={GOLD.light} strokeWidth={1.6} />
      {slots.map(({ name, rarity, chance, kind }, index) => (
        <g key={name} transform={`rotate(${(index * 360) / slots.length})`}>
          <path
            d={`M0 0L${-x} ${y}A146 146 0 0 1 ${x} ${y}Z`}
            fill={fillOf(rarity, index)}
            paintOrder="normal"
            strokeWidth={1.2}
          />
          <image href={prizeArt(kind)} x={-20} y={-140} width={40} height={40} />
          <text y={-84} textAnchor="middle" fontSize={13} fill={NAVY} stroke="none">
            {chance}
          </text>
          <circle cx={x * 1.065} cy={y * 1.065} r={4} fill={GOLD.light} strokeWidth={1.6} />
        </g>
      ))}
      <circle r={66} fill={NAVY} />
      <circle r={62} fill="none" stroke={GOLD.dark} strokeWidth={1.2} />
      {upTo(8).map((trigram) => (
        <path
          key={trigram}
          transform={`rotate(${trigram * 45})`}
          d={upTo(3)
            .map((line) => `M-10 ${-54 + line * 6}${(trigram >> line) & 1 ? "h7m6 0h7" : "h20"}`)
            .join("")}
          stroke={GOLD.light}
        />
      ))}
      <circle r={31} fill={CLOUD} stroke={GOLD.light} strokeWidth={5} />
      <g stroke="none">
        <path d="M0-31A31 31 0 0 1 0 31A15.5 15.5 0 0 1 0 0A15.5 15.5 0 0 0 0-31Z" fill={CINNABAR.light} />
        <circle cy={-15.5} r={5} fill={CINNABAR.light} />
        <circle cy={15.5} r={5} fill={CLOUD} />
      </g>
    </Ink>
  );
});

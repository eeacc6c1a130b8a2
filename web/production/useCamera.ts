// The pan and zoom of a drawing inside a frame.

import { type PointerEvent, useLayoutEffect, useRef, useState, type WheelEvent } from "react";
import type { Point } from "./layout";

interface Size {
  width: number;
  height: number;
}

const ZOOM = { least: 0.2, readable: 0.8, roomy: 1.25, most: 1.5 };
const EDGE_PX = 80;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/**
 * Shows all of `drawing` if that is readable, and otherwise centres on `subject`. It resets when either of
 * them or the window changes.
 */
export function useCamera(drawing: Size, subject: Point | undefined) {
  const frame = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState({ x: 0, y: 0, zoom: 1 });
  const room = (): Size => frame.current?.getBoundingClientRect() ?? drawing;
  const fitting = () => Math.min(ZOOM.roomy, room().width / drawing.width, room().height / drawing.height);

  /** Centres on a point, as nearly as it can without showing space beyond the drawing. */
  const aim = (at: Point, zoom: number) => {
    const offset = (middle: number, length: number, space: number) => {
      const spare = space - length * zoom;
      return Math.round(spare >= 0 ? spare / 2 : clamp(space / 2 - middle * zoom, spare, 0));
    };
    const { width, height } = room();
    setCamera({ x: offset(at.x, drawing.width, width), y: offset(at.y, drawing.height, height), zoom });
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: `aim` and `fitting` depend on `drawing` alone
  useLayoutEffect(() => {
    const open = () => aim(subject ?? { x: 0, y: 0 }, Math.max(ZOOM.readable, fitting()));
    open();
    addEventListener("resize", open);
    return () => removeEventListener("resize", open);
  }, [drawing, subject]);

  const zoomBy = (factor: number, about: Point = { x: room().width / 2, y: room().height / 2 }) =>
    setCamera(({ x, y, zoom }) => {
      const next = clamp(zoom * factor, ZOOM.least, ZOOM.most);
      const keep = (offset: number, fixed: number) => fixed - ((fixed - offset) * next) / zoom;
      return { x: keep(x, about.x), y: keep(y, about.y), zoom: next };
    });

  return {
    frame,
    transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.zoom})`,
    zoomBy,
    fit: () => aim({ x: 0, y: 0 }, fitting()),
    reveal(at: Point) {
      const [x, y] = [camera.x + at.x * camera.zoom, camera.y + at.y * camera.zoom];
      const { width, height } = room();
      if (x < EDGE_PX || x > width - EDGE_PX || y < EDGE_PX / 2 || y > height - EDGE_PX / 2)
        aim(at, camera.zoom);
    },
    handlers: {
      onPointerDown(event: PointerEvent) {
        if (!(event.target as Element).closest("button"))
          event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove({ currentTarget, pointerId, movementX, movementY }: PointerEvent) {
        if (!currentTarget.hasPointerCapture(pointerId)) return;
        setCamera(({ x, y, zoom }) => ({ x: x + movementX, y: y + movementY, zoom }));
      },
      onWheel(event: WheelEvent) {
        const box = event.currentTarget.getBoundingClientRect();
        zoomBy(2 ** (-event.deltaY / 600), { x: event.clientX - box.left, y: event.clientY - box.top });
      },
    },
  };
}

// A note that appears beside its child on hover or keyboard focus.

import { cloneElement, type HTMLAttributes, type ReactElement, type ReactNode, useId, useState } from "react";
import { createPortal } from "react-dom";
import { useKeyDown } from "./keyboard";
import styles from "./Tooltip.module.css";

interface Props {
  tip: ReactNode;
  /** One element that can take focus. Its pointer-enter, pointer-leave, focus and blur handlers are replaced. */
  children: ReactElement<HTMLAttributes<HTMLElement>>;
}

/** As a popover it lies above dialogs and is never clipped by a scroll. */
const reveal = (element: HTMLElement | null) => element?.showPopover();

export function Tooltip({ tip, children }: Props) {
  const id = useId();
  const anchor = `--tip-${id.replace(/\W/g, "")}`;
  const [open, setOpen] = useState(false);
  const shown = open && Boolean(tip);
  useKeyDown(shown ? document : null, (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    setOpen(false);
  });
  return (
    <>
      {cloneElement(children, {
        "aria-describedby": shown ? id : undefined,
        style: { ...children.props.style, anchorName: anchor },
        onPointerEnter: () => setOpen(true),
        onPointerLeave: () => setOpen(false),
        onFocus: (event) => event.target.matches(":focus-visible") && setOpen(true),
        onBlur: () => setOpen(false),
      })}
      {shown &&
        createPortal(
          <div
            id={id}
            ref={reveal}
            role="tooltip"
            popover="manual"
            className={styles.tip}
            style={{ positionAnchor: anchor }}
          >
            {tip}
          </div>,
          document.body,
        )}
    </>
  );
}

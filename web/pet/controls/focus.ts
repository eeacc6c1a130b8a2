// The focus timer's button, and the stick of incense that takes the purchase tag's place while it runs.

import "../styles/focus.css";
import { iconArt } from "../../art/icons";
import { focusing, settings, shell, t } from "../../bridge";
import { element, setText, setVariable } from "../drawing/dom";
import { setShown } from "../drawing/mask";
import { nameButton } from "./hoverControls";

/** Called when the settings or the timer change, and never on the beat. */
export function showFocus(): void {
  const [left, minutes] = [focusing(), settings().focus_minutes];
  const [start, end] = [element("focus-start"), element("focus-end")];
  const held = document.activeElement === (left ? start : end);
  document.documentElement.dataset.focusing = `${left !== null}`;
  setVariable(document.body, "--censer", `url("${iconArt("focus")}")`);
  nameButton(start, t("focus.start", { minutes }));
  start.onclick = () => shell({ type: "set_focus", minutes });
  end.onclick = () => shell({ type: "set_focus", minutes: null });
  setShown(start, !left);
  setShown(element("focus"), left !== null);
  if (held && document.activeElement?.matches(":focus-visible")) (left ? end : start).focus();
  if (!left) return;
  setText(element("focus-left"), t("focus.left", { minutes: left.minutes }));
  setText(end, t("focus.end"));
  setVariable(element("incense"), "--share", left.share);
}

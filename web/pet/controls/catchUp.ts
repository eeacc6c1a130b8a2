// The tag that shows how far a catch-up has got. It takes the purchase tag's place, and leaves the island free.

import "../styles/catchUp.css";
import { t } from "../../bridge";
import type { CatchUpView } from "../../generated/types";
import { fittingSize } from "../../ui/fit";
import { element, setText, setVariable } from "../drawing/dom";
import { setShown } from "../drawing/mask";
import { announce } from "../drawing/speech";

const TEXT_WIDTH = 200;

export function showCatchUp(catchUp: CatchUpView | null): void {
  const tag = element("catch-up");
  setShown(tag, catchUp !== null);
  if (!catchUp) return;
  const title = t("standing.catching_up");
  setText(element("catch-up-title"), title);
  setText(element("catch-up-wait"), catchUp.wait);
  setText(element("catch-up-played"), catchUp.text);
  setVariable(tag, "--size", `${fittingSize(title + catchUp.wait, TEXT_WIDTH, 13)}px`);
  element<HTMLProgressElement>("catch-up-meter").value = catchUp.share;
  tag.onpointerenter = () => announce(t("standing.may_quit"), "news");
}

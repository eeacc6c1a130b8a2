// Starts a page: waits for the game's text and settings, then draws into #root.

import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { connect } from "../bridge";
import "./base.css";
import { ignoreRepeatedPresses } from "./onePress";

export async function mount(page: ReactNode): Promise<void> {
  ignoreRepeatedPresses();
  await connect();
  createRoot(document.getElementById("root") as HTMLElement).render(page);
}

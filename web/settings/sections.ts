// The sections of the settings screen, one line each.

import type { ComponentType } from "react";
import type { MessageKey } from "../generated/types";
import { DesktopSection } from "./DesktopSection";
import { LeaveSection } from "./LeaveSection";
import { ReadingSection } from "./ReadingSection";
import { SavesSection } from "./SavesSection";
import { SoundSection } from "./SoundSection";

export const SECTIONS: readonly { title: MessageKey; Section: ComponentType }[] = [
  { title: "settings.reading", Section: ReadingSection },
  { title: "settings.desktop", Section: DesktopSection },
  { title: "settings.sound", Section: SoundSection },
  { title: "saves.title", Section: SavesSection },
  { title: "settings.leave", Section: LeaveSection },
];

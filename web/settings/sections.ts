// The sections of the settings screen, one line each. Those that name the same page are shown together.

import type { ComponentType } from "react";
import type { MessageKey } from "../generated/types";
import { GuideSection } from "../guide/GuideSection";
import { PackList } from "../packs/PackList";
import { InstallSection, MakeSection } from "../packs/PackSections";
import { AboutSection } from "./AboutSection";
import { DiscretionSection } from "./DiscretionSection";
import { DisplaySection } from "./DisplaySection";
import { LeaveSection } from "./LeaveSection";
import { LoginSection } from "./LoginSection";
import { LookSection } from "./LookSection";
import { NoticeKindsSection, NoticeTimingSection } from "./NoticeSections";
import { PlaceSection } from "./PlaceSection";
import { ReadingSection } from "./ReadingSection";
import { SavesSection } from "./SavesSection";
import { SoundSection } from "./SoundSection";
import { SyncSection } from "./SyncSection";

export const SECTIONS: readonly { page: MessageKey; title: MessageKey; Section: ComponentType }[] = [
  { page: "settings.general", title: "settings.reading", Section: ReadingSection },
  { page: "settings.general", title: "settings.comfort", Section: DisplaySection },
  { page: "settings.general", title: "settings.sound", Section: SoundSection },
  { page: "settings.general", title: "guide.title", Section: GuideSection },
  { page: "settings.general", title: "settings.leave", Section: LeaveSection },
  { page: "settings.island", title: "settings.look", Section: LookSection },
  { page: "settings.island", title: "settings.place", Section: PlaceSection },
  { page: "settings.desktop", title: "settings.out_of_the_way", Section: DiscretionSection },
  { page: "settings.desktop", title: "settings.starting", Section: LoginSection },
  { page: "settings.notices", title: "settings.notice_timing", Section: NoticeTimingSection },
  { page: "settings.notices", title: "settings.notice_kinds", Section: NoticeKindsSection },
  { page: "packs.title", title: "packs.yours", Section: PackList },
  { page: "packs.title", title: "packs.add", Section: InstallSection },
  { page: "packs.title", title: "packs.make", Section: MakeSection },
  { page: "saves.title", title: "saves.title", Section: SavesSection },
  { page: "saves.title", title: "sync.title", Section: SyncSection },
  { page: "about.title", title: "about.title", Section: AboutSection },
];

// How the roster is sorted and filtered. It outlasts a visit to another tab.

import { create } from "zustand";
import type { DisciplesParams } from "../generated/types";

export type Listing = Required<Pick<DisciplesParams, "sort" | "show">>;

export const useListing = create<Listing>(() => ({ sort: "joined", show: "all" }));

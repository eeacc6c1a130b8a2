// Keeps the visitors' code and drawings out of the pet until one has come.

import type { PetVisitor } from "../../generated/types";
import type { Director } from "../behaviour/director";
import type { VisitorOnPet } from "./visitor";

let loaded: Promise<VisitorOnPet> | undefined;

export function followVisitor(visitor: PetVisitor | null, director: Director): void {
  if (visitor) loaded ??= import("./visitor").then(({ VisitorOnPet }) => new VisitorOnPet(director));
  void loaded?.then((onPet) => onPet.follow(visitor));
}

// The kit that every panel is built from. Importing it brings the tokens and base styles too.

import "./base.css";

export { Art } from "./Art";
export { Backdrop } from "./Backdrop";
export { Breakdown } from "./Breakdown";
export { BreakdownDialog } from "./BreakdownDialog";
export { Button } from "./Button";
export { Confirm } from "./Confirm";
export { classes } from "./classes";
export { Dialog } from "./Dialog";
export { Heading } from "./Heading";
export { takeFocus, useKeyDown } from "./keyboard";
export { Meter } from "./Meter";
export type { Option } from "./option";
export { PageButtons } from "./PageButtons";
export { PurchaseButton } from "./PurchaseButton";
export { runCommand } from "./runCommand";
export { runRequest } from "./runRequest";
export { ScrollCard, ScrollTitle } from "./ScrollCard";
export { Segmented } from "./Segmented";
export { Select } from "./Select";
export { Switch } from "./Switch";
export { ElementTag, GradeTag, Seal, Tag } from "./Tag";
export { TextField } from "./TextField";
export { Tile } from "./Tile";
export { Tooltip } from "./Tooltip";
export { queueNews, toast } from "./toast";
export { upTo } from "./upTo";
export { vars } from "./vars";
export { WindowFrame } from "./WindowFrame";

// Starts the window of King of Cheats.

import { mount } from "../../ui/mount";
import { DiceWindow } from "./DiceWindow";

await mount(<DiceWindow />);

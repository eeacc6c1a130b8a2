// Starts the window of King of Cheats.

import { mount } from "../ui/mount";
import { Den } from "./Den";

await mount(<Den />);

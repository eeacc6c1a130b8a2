// Starts the main panel.

import { mount } from "../ui/mount";
import { Panel } from "./Panel";

await mount(<Panel />);

// Starts the Thunderstone window.

import { mount } from "../../ui/mount";
import { Thunderstone } from "./Thunderstone";

await mount(<Thunderstone />);

// The screens of play on this device, as one chunk.

import { LocalGame } from "./LocalGame";
import { OpenLink } from "./OpenLink";
import { Tutorial } from "./Tutorial";

export default { LocalGame, OpenLink, Tutorial };

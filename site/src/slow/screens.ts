// The screens of slow games, as one chunk.

import { OpenSlowLink } from "./OpenSlowLink";
import { SlowGame } from "./SlowGame";

export default { OpenSlowLink, SlowGame };

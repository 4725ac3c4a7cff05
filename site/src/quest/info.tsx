// All of Monad Quest that the page's first load holds.

import type { GameInfo } from "../boards/kit/board";
import { rulesPages } from "../boards/kit/rulesPages";
import { useLazy } from "../ui/lazy";
import "./settings";

const loadPreview = () => import("./Preview");

export const quest: GameInfo = {
  id: "quest",
  title: "Monad Quest",
  blurb: "quest.info.blurb",
  length: "quest.info.length",
  Preview() {
    const Loaded = useLazy(loadPreview);
    return Loaded ? <Loaded /> : null;
  },
  rules: rulesPages("quest"),
};

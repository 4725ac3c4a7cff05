// Which of Monad Quest's screens a fragment leads to.

import { fragment } from "../platform/router";
import { WorldMap } from "./map/WorldMap";
import { myLevelsScreen } from "./myLevels/screens";
import { campaignLevel, linkedLevel } from "./play/levelChoice";
import { PlayScreen } from "./play/PlayScreen";
import { levelRoute } from "./routes";
import "./quest.css";

export default function Quest() {
  const isLink = !fragment.value.startsWith("#/");
  const route = isLink ? fragment.value : fragment.value.replace(/\/+$/, "");
  const myLevels = myLevelsScreen(route);
  if (myLevels) return myLevels;
  if (isLink) return <PlayScreen key={route} find={() => linkedLevel(route)} />;
  if (route.startsWith(levelRoute())) return <PlayScreen key={route} find={() => campaignLevel(route.split("/")[3])} />;
  return <WorldMap />;
}

// Which of Monad Quest's screens a fragment leads to.

import { fragment } from "../platform/router";
import { WorldMap } from "./map/WorldMap";
import { myLevelsScreen } from "./myLevels/screens";
import { campaignLevel, linkedLevel } from "./play/levelChoice";
import { PlayScreen } from "./play/PlayScreen";
import { DAILY, levelRoute, STORY, WORLD_RUN } from "./routes";
import { StoryScreen } from "./story/StoryScreen";
import { dailyTrial } from "./trials/dailyTrial";
import { WorldRun } from "./trials/WorldRun";
import "./quest.css";

export default function Quest() {
  const isLink = !fragment.value.startsWith("#/");
  const route = isLink ? fragment.value : fragment.value.replace(/\/+$/, "");
  const myLevels = myLevelsScreen(route);
  if (myLevels) return myLevels;
  if (isLink) return <PlayScreen key={route} find={() => linkedLevel(route)} />;
  const [id, ghost] = route.split("/").slice(3);
  if (route.startsWith(levelRoute()))
    return <PlayScreen key={route} find={() => campaignLevel(id, ghost === "gold")} withOpening />;
  if (route.startsWith(DAILY)) return <PlayScreen key={route} find={() => dailyTrial(id)} />;
  if (route.startsWith(WORLD_RUN) && id) return <WorldRun key={route} theme={id} />;
  if (route.startsWith(STORY)) return <StoryScreen key={route} name={id === "ending" ? id : "opening"} />;
  return <WorldMap />;
}

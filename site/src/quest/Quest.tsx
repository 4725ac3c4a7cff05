// Which of Monad Quest's screens a fragment leads to.

import { fragment } from "../platform/router";
import { Editor } from "./editor/Editor";
import { WorldMap } from "./map/WorldMap";
import { campaignLevel, draftLevel, linkedLevel } from "./play/levelChoice";
import { PlayScreen } from "./play/PlayScreen";
import { EDITOR, levelRoute, TRIAL } from "./routes";
import "./quest.css";

export default function Quest() {
  const isLink = !fragment.value.startsWith("#/");
  const route = isLink ? fragment.value : fragment.value.replace(/\/+$/, "");
  if (isLink) return <PlayScreen key={route} find={() => linkedLevel(route)} />;
  if (route === TRIAL) return <PlayScreen key={route} find={draftLevel} />;
  if (route === EDITOR) return <Editor />;
  if (route.startsWith(levelRoute())) return <PlayScreen key={route} find={() => campaignLevel(route.split("/")[3])} />;
  return <WorldMap />;
}

// Which of Monad Quest's screens a fragment leads to.

import { fragment } from "../platform/router";
import { Editor } from "./editor/Editor";
import { WorldMap } from "./map/WorldMap";
import { campaignCourse, linkedCourse, trialCourse } from "./play/courses";
import { Play } from "./play/Play";
import { EDITOR, levelRoute, TRIAL } from "./routes";
import "./quest.css";

export default function Quest() {
  const isLink = !fragment.value.startsWith("#/");
  const route = isLink ? fragment.value : fragment.value.replace(/\/+$/, "");
  if (isLink) return <Play key={route} find={() => linkedCourse(route)} />;
  if (route === TRIAL) return <Play key={route} find={trialCourse} />;
  if (route === EDITOR) return <Editor />;
  if (route.startsWith(levelRoute())) return <Play key={route} find={() => campaignCourse(route.split("/")[3])} />;
  return <WorldMap />;
}

// Which screen a fragment leads to.

import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import type { PlayOnline } from "../game/session";
import { LocalGame } from "../local/LocalGame";
import { OpenLink } from "../local/OpenLink";
import Learn from "../local/Tutorial";
import { fragment, linkKind } from "../platform/router";
import { quest } from "../quest/info";
import { LazyScreen } from "../ui/LazyScreen";
import { chunkFailed, type Lazy } from "../ui/lazy";
import { report } from "../ui/report";
import { Toasts } from "../ui/Toasts";
import { Home } from "./home/Home";
import { RulesPage } from "./RulesPage";
import { Setup } from "./setup/Setup";
import { UnsavedBar } from "./UnsavedBar";

const loadQuest = () => import("../quest/Quest");

const playOnline: PlayOnline = (game, session) => {
  import("../online/hosting").then((online) => online.playOnline(game, session), chunkFailed).catch(report);
};

/** Screens in chunks of their own, by the first word of their route or the kind of their link. They read `fragment`. */
export const LAZY_SCREENS: Record<string, Lazy<ComponentType>> = {
  settings: () => import("./settings/Settings"),
  quest: loadQuest,
  run: loadQuest,
  level: loadQuest,
  table: () => import("../online/OnlineGame"),
};

export function App() {
  const route = fragment.value;
  const first = useRef(route);
  // A screen reader starts on the new screen, as it would after a page load.
  useEffect(() => {
    if (route === first.current) return;
    first.current = route;
    scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
  }, [route]);
  return (
    <>
      <UnsavedBar />
      {screenFor(route)}
      <Toasts />
    </>
  );
}

function screenFor(route: string): ComponentChildren {
  const isLink = route.length > 1 && !route.startsWith("#/");
  const [name = "", id = "", number] = isLink ? [linkKind(route)] : route.slice(2).split("/");
  const lazy = Object.hasOwn(LAZY_SCREENS, name) && LAZY_SCREENS[name];
  const game = tableGame(id);
  if (lazy) return <LazyScreen load={lazy} />;
  if (isLink) return <OpenLink link={route} />;
  if (name === "play") return <LocalGame key={id} saveKey={id} playOnline={playOnline} />;
  if (name === "new" && game) return <Setup key={id} game={game} />;
  if (name === "rules" && id === quest.id) return <RulesPage game={quest} playAt="#/quest" />;
  if (name === "rules" && game) return <RulesPage game={game} playAt={`#/new/${id}`} />;
  if (name === "learn" && game) return <Learn key={route} game={game} number={Number(number) || 1} />;
  return <Home />;
}

// Which screen a fragment leads to.

import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import { openText } from "../game/openGame";
import type { LocalGame } from "../local/LocalGame";
import type { playOnline as hostOnline } from "../online/hosting";
import type OnlineGame from "../online/OnlineGame";
import { retryInNewerRelease } from "../platform/offline";
import { fragment } from "../platform/router";
import { quest } from "../quest/info";
import { LazyScreen } from "../ui/LazyScreen";
import { report } from "../ui/report";
import { Toasts } from "../ui/Toasts";
import {
  loadAbout,
  loadHosting,
  loadLocal,
  loadOnline,
  loadProgress,
  loadPuzzles,
  loadQuest,
  loadSeatedBots,
  loadSettings,
  loadSlow,
  loadSlowStart,
  loadWorkshop,
} from "./features";
import { Home } from "./home/Home";
import { RulesPage } from "./RulesPage";
import { Setup } from "./setup/Setup";
import { UnsavedBar } from "./UnsavedBar";

/** Screens that read `fragment` themselves, by the first word of their route or the kind of their link. */
const SCREENS = new Map([
  ["about", loadAbout],
  ["progress", loadProgress],
  ["settings", loadSettings],
  ["bots", loadWorkshop],
  ["bot", loadWorkshop],
  ["puzzles", loadPuzzles],
  ["puzzle", loadPuzzles],
  ["quest", loadQuest],
  ["run", loadQuest],
  ["level", loadQuest],
  ["pack", loadQuest],
]);

const playOnline = (...game: Parameters<typeof hostOnline>) => {
  loadHosting()
    .then((hosting) => hosting.playOnline(...game))
    .catch(report);
};

const playOverDays: ComponentProps<typeof LocalGame>["playOverDays"] = (...game) => {
  loadSlowStart()
    .then((slow) => slow.playOverDays(...game))
    .catch(report);
};

const seatBots = async (until: AbortSignal) => (await loadSeatedBots()).seatBots(until);

const createSlowGame: ComponentProps<typeof OnlineGame>["createSlowGame"] = async (...game) =>
  (await loadSlowStart()).createSlowGame(...game);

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
  // Only a link as the site writes it goes straight to its screen. Python says what any other is.
  const [name = "", id = "", detail] = isLink ? [/^#([a-z]+)\d+-/.exec(route)?.[1]] : route.slice(2).split("/");
  const [load, game] = [SCREENS.get(name), tableGame(id)];
  if (load) return <LazyScreen load={load}>{(Screen) => <Screen />}</LazyScreen>;
  if (name === "table") {
    return <LazyScreen load={loadOnline}>{(Screen) => <Screen createSlowGame={createSlowGame} />}</LazyScreen>;
  }
  if (name === "slow") {
    return (
      <LazyScreen load={loadSlow}>
        {(slow) =>
          isLink ? <slow.OpenSlowLink link={route} /> : <slow.SlowGame key={id} gameKey={id} playOnline={playOnline} />
        }
      </LazyScreen>
    );
  }
  if (isLink) return <Link key={route} link={route} />;
  if (name === "play") {
    return (
      <LazyScreen load={loadLocal}>
        {(local) => (
          <local.LocalGame
            key={id}
            saveKey={id}
            playOnline={playOnline}
            playOverDays={playOverDays}
            seatBots={seatBots}
          />
        )}
      </LazyScreen>
    );
  }
  if (name === "learn" && game) {
    return (
      <LazyScreen load={loadLocal}>
        {(local) => <local.Tutorial key={route} game={game} number={Number(detail) || 1} />}
      </LazyScreen>
    );
  }
  if (name === "new" && game) return <Setup key={id} game={game} withFriend={detail === "friend"} />;
  if (name === "rules" && id === quest.id) return <RulesPage game={quest} playAt="#/quest" />;
  if (name === "rules" && game) return <RulesPage game={game} playAt={`#/new/${id}`} />;
  return name ? <UnknownRoute key={route} /> : <Home />;
}

/** It may be a screen of a later release. */
function UnknownRoute() {
  useEffect(() => void retryInNewerRelease(), []);
  return <Home />;
}

/** Python reads the link while the game's screen is still loading. */
function Link({ link }: { link: string }) {
  const route = useMemo(() => {
    const opening = openText(link);
    opening.catch(() => {}); // the screen reports it
    return opening;
  }, [link]);
  return <LazyScreen load={loadLocal}>{(local) => <local.OpenLink link={link} route={route} />}</LazyScreen>;
}

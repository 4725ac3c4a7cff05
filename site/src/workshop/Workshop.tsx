// The workshop's frame: its heading, its sections, and the sandbox that they share.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepWorkshopOffline } from "../platform/offline";
import { fragment } from "../platform/router";
import { type Text, texts, translate } from "../platform/texts";
import { HomeLink, useTitle } from "../ui/Page";
import { restoreBots } from "./bots";
import { CodeScreen } from "./CodeScreen";
import { CourseScreen } from "./course/CourseScreen";
import { LadderScreen } from "./ladder/LadderScreen";
import { keepSandboxReady, sandboxLoading } from "./sandbox";
import { TournamentScreen } from "./tournament/TournamentScreen";
import "./workshop.css";

const t = texts("workshop.page");

/** A section has `#/bots/<route>` and all below it. The first also has any other address, and a bot's link. */
const SECTIONS: readonly { route: string; label: Text; Screen: ComponentType }[] = [
  { route: "", label: "workshop.page.code", Screen: CodeScreen },
  { route: "course", label: "workshop.page.course", Screen: CourseScreen },
  { route: "ladder", label: "workshop.page.ladder", Screen: LadderScreen },
  { route: "tournament", label: "workshop.page.tournament", Screen: TournamentScreen },
];

export default function Workshop() {
  const [restored, setRestored] = useState(false);
  const [tries, setTries] = useState(0);
  const ready = sandboxLoading.value.phase === "ready";
  useTitle(t("title"));
  useEffect(() => void restoreBots().then(() => setRestored(true)), []);
  useEffect(keepSandboxReady, [tries]);
  useEffect(() => void (ready && keepWorkshopOffline()), [ready]);
  const section = SECTIONS.find(({ route }) => route === fragment.value.split("/")[2]) ?? SECTIONS[0];
  return (
    <main class="workshop" tabIndex={-1}>
      <header class="bar">
        <HomeLink />
        <h1>{t("title")}</h1>
        {SECTIONS.length > 1 && (
          <nav aria-label={t("title")}>
            {SECTIONS.map((each) => (
              <a
                key={each.route}
                class="button ghost"
                href={each.route ? `#/bots/${each.route}` : "#/bots"}
                aria-current={each === section ? "page" : undefined}
              >
                {translate(each.label)}
              </a>
            ))}
          </nav>
        )}
      </header>
      <SandboxState onRetry={() => setTries(tries + 1)} />
      {restored && section && <section.Screen />}
    </main>
  );
}

function SandboxState({ onRetry }: { onRetry: () => void }) {
  const state = sandboxLoading.value;
  useEffect(() => {
    if (state.phase !== "failed") return;
    addEventListener("online", onRetry);
    return () => removeEventListener("online", onRetry);
  }, [state]);
  if (state.phase === "ready") return null;
  if (state.phase !== "failed") {
    const value = state.phase === "download" ? state.fraction : undefined;
    return <progress class="sandbox-progress" aria-label={t("loading")} value={value} />;
  }
  return (
    <div class="card row sandbox-failed">
      <p class="grow danger" aria-live="assertive">
        {t(state.cause === "network" ? "notFetched" : "notStarted")} <small>{state.detail.slice(0, 200)}</small>
      </p>
      <button type="button" onClick={onRetry}>
        {t("retry")}
      </button>
    </div>
  );
}

// "Test my connection": tries each relay and each STUN or TURN server, and says what follows for a game.

import { useEffect, useState } from "preact/hooks";
import { clockError } from "../net/clock";
import { hasWebRtc, type ProbeResult, probeIceServer, probeRelay } from "../net/probe";
import { relayPool } from "../net/relay";
import { iceServersToUse, loadServers, type Servers } from "../net/servers";
import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { adviceOn, headlineOf } from "./faultTexts";
import { serverName } from "./Privacy";
import "./network.css";

const t = texts("network.connectionTest");

interface Row {
  url: string;
  result?: ProbeResult;
}

interface Report {
  relays: Row[];
  ice: Row[];
  webRtc: boolean;
}

/** `servers` gives those to test beside the site's, or null not to start. */
export function ConnectionTestButton({ servers }: { servers: () => Servers | null }) {
  const [own, setOwn] = useState<Servers | null>(null);
  return (
    <>
      <button type="button" onClick={() => setOwn(servers())}>
        {t("title")}
      </button>
      {own && (
        <Dialog title={t("title")} onClose={() => setOwn(null)}>
          <ConnectionTest own={own} again={() => setOwn({ ...own })} />
        </Dialog>
      )}
    </>
  );
}

function ConnectionTest({ own, again }: { own: Servers; again: () => void }) {
  const report = useReport(own);
  const { relays = [], ice = [], webRtc = true } = typeof report === "string" ? {} : (report ?? {});
  const running = !report || [...relays, ...ice].some(({ result }) => !result);
  const working = relays.filter(works).length;
  const minutes = Math.round(Math.abs(clockError()) / 60_000);
  const direct = !webRtc ? "noWebRtc" : own.turnOnly && !ice.length ? "hidden" : ice.some(works) ? null : "noIce";

  let verdict = running ? t("testing") : t("bad");
  if (typeof report === "string") verdict = `${headlineOf(report)}. ${adviceOn(report)}`;
  else if (working) verdict = t("good", { n: working, total: relays.length });
  return (
    <>
      <p aria-live="polite">{verdict}</p>
      <Results title={t("relays")} rows={relays} />
      <Results title={t("ice")} rows={ice} />
      {!running && working > 0 && direct && <small>{t(direct)}</small>}
      {minutes > 0 && <small>{t("clock", { minutes })}</small>}
      <button type="button" aria-disabled={running} onClick={() => running || again()}>
        {t("again")}
      </button>
    </>
  );
}

const works = ({ result }: Row) => result?.outcome === "works";

function Results({ title, rows }: { title: string; rows: Row[] }) {
  if (!rows.length) return null;
  return (
    <>
      <h3 class="probes-title">{title}</h3>
      <ul class="probes" aria-label={title}>
        {rows.map(({ url, result }) => (
          <li key={url} class={result?.outcome ?? "testing"}>
            <Icon name={!result ? "again" : result.outcome === "works" ? "check" : "close"} />
            <span>{serverName(url)}</span>
            <small class="quiet">
              {result ? t(result.reason ? "refusedWith" : result.outcome, { ...result }) : t("testing")}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Grows as the servers answer. It is a fault's name if there is no list of them to try. */
function useReport(own: Servers): Report | "config" | "offline" | null {
  const [report, setReport] = useState<Report | "config" | "offline" | null>(null);
  useEffect(() => {
    const stopped = new AbortController();
    const { signal } = stopped;
    const run = (servers: Servers) => {
      if (signal.aborted) return;
      const webRtc = hasWebRtc();
      const iceServers = webRtc ? iceServersToUse(servers) : [];
      const results = new Map<string, ProbeResult>();
      const rows = (urls: string[]) => [...new Set(urls)].map((url) => ({ url, result: results.get(url) }));
      const show = () =>
        setReport({ relays: rows(servers.relays), ice: rows(iceServers.map(({ urls }) => urls)), webRtc });
      const note = (url: string) => (result: ProbeResult) => {
        results.set(url, result);
        if (!signal.aborted) show();
      };
      for (const url of servers.relays) void probeRelay(relayPool.get(url), signal).then(note(url));
      for (const server of iceServers) void probeIceServer(server).then(note(server.urls));
      show();
    };
    setReport(null);
    loadServers(own).then(run, () => signal.aborted || setReport(navigator.onLine ? "config" : "offline"));
    return () => stopped.abort();
  }, [own]);
  return report;
}

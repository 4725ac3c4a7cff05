// Trying a relay or an ICE server the way that a table would use it. The relay's part also runs in Node.

import { liveEvent, liveFilter, MAX_CONTENT } from "./events";
import { newToken, randomHex } from "./keys";
import type { Relay } from "./relay";
import { isTurn } from "./servers";

const RELAY_TIMEOUT_MS = 20_000;
const ICE_TIMEOUT_MS = 8000;
/** Once one relay has passed, the others get this much longer. */
const GRACE_MS = 500;

export interface ProbeResult {
  /** "silent": the relay lets us listen, and passes nothing on. */
  outcome: "works" | "unreachable" | "refused" | "silent";
  ms: number;
  /** The server's own words for "refused". */
  reason: string;
}

/** A relay works if an event of the largest size, from a new key, comes back. Whether it sends an OK does not matter. */
export function probeRelay(relay: Relay, signal?: AbortSignal): Promise<ProbeResult> {
  const [token, address, began] = [newToken(), randomHex(32), performance.now()];
  return new Promise((resolve) => {
    const finish = (outcome: ProbeResult["outcome"], reason = "") => {
      clearTimeout(timer);
      subscription.close();
      resolve({ outcome, reason, ms: Math.round(performance.now() - began) });
    };
    const giveUp = () => {
      if (subscription.state !== "live") finish("unreachable");
      else finish(relay.refusal ? "refused" : "silent", relay.refusal?.reason);
    };
    const publish = async () => {
      const event = liveEvent(address, randomHex(MAX_CONTENT / 2), randomHex(6), token);
      const { outcome, reason } = await relay.publish(event, token);
      if (outcome === "refused") finish("refused", reason);
    };
    const timer = setTimeout(giveUp, RELAY_TIMEOUT_MS);
    signal?.addEventListener("abort", giveUp);
    const subscription = relay.subscribe(liveFilter([address]), token, {
      event: () => finish("works"),
      stateChanged: () => {
        if (subscription.state === "live") void publish();
        else if (subscription.state === "refused") finish("refused", subscription.reason);
        else if (subscription.state === "down") finish("unreachable");
      },
    });
  });
}

/** The first `count` relays that work, or as many as have by the time that waiting no longer pays. */
export function fastestRelays(relays: Relay[], count: number, timeoutMs: number): Promise<string[]> {
  return new Promise((resolve) => {
    const working: string[] = [];
    const done = new AbortController();
    const finish = () => {
      done.abort();
      resolve([...working]);
    };
    setTimeout(finish, timeoutMs);
    const probes = relays.map(async (relay) => {
      if ((await probeRelay(relay, done.signal)).outcome !== "works") return;
      if (working.push(relay.url) >= count) finish();
      else setTimeout(finish, GRACE_MS);
    });
    void Promise.all(probes).then(finish);
  });
}

export function hasWebRtc(): boolean {
  try {
    new RTCPeerConnection().close();
    return true;
  } catch {
    return false;
  }
}

/** A STUN server works if it tells this device its address, and a TURN server if it lends it one. */
export function probeIceServer(server: RTCIceServer & { urls: string }): Promise<ProbeResult> {
  const [wanted, began] = [isTurn(server.urls) ? "relay" : "srflx", performance.now()];
  return new Promise((resolve) => {
    let connection: RTCPeerConnection | undefined;
    let refusal = "";
    const finish = (works = false) => {
      clearTimeout(timer);
      connection?.close();
      const outcome = works ? "works" : refusal ? "refused" : "unreachable";
      resolve({ outcome, reason: works ? "" : refusal, ms: Math.round(performance.now() - began) });
    };
    const timer = setTimeout(finish, ICE_TIMEOUT_MS);
    const gather = async () => {
      connection = new RTCPeerConnection({ iceServers: [server] });
      connection.onicecandidate = ({ candidate }) => {
        if (!candidate || candidate.type === wanted) finish(Boolean(candidate));
      };
      // Higher codes are the browser's own, for a server that it could not reach.
      connection.onicecandidateerror = ({ errorCode, errorText }) => {
        if (errorCode >= 300 && errorCode < 600) refusal = `${errorCode} ${errorText}`.slice(0, 200).trim();
      };
      connection.createDataChannel("probe");
      await connection.setLocalDescription();
    };
    gather().catch(() => finish());
  });
}

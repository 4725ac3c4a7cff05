// One attempt at a WebRTC data channel to one peer.
//
// Offer and answer travel encrypted between the two, and hold the fingerprints that DTLS checks. So whatever arrives
// here is from that peer, and guests never learn each other's addresses.

/** Each description costs an event, so it waits this long for more candidates. */
const GATHER_MS = 500;
const MAX_DESCRIPTIONS = 3;
const MAX_CANDIDATES = 40;
const DRAIN_MS = 1000;

export interface ChannelListener {
  /** The offer or answer, for the peer. It comes again if further candidates turn up. */
  description(sdp: string): void;
  opened(): void;
  closed(): void;
  frame(text: string): void;
}

export class DataChannel {
  private readonly connection: RTCPeerConnection;
  private readonly channel: RTCDataChannel;
  private negotiation: Promise<void> = Promise.resolve();
  private gathering?: ReturnType<typeof setTimeout>;
  private readonly described = new Set<string>();
  private readonly candidates = new Set<string>();
  private listener?: ChannelListener;

  /** Throws if the browser has no WebRTC, or does not take the configuration. */
  constructor(
    readonly id: string,
    config: RTCConfiguration,
    private readonly offering: boolean,
    listener: ChannelListener,
  ) {
    this.listener = listener;
    this.connection = new RTCPeerConnection(config);
    this.connection.onicecandidate = ({ candidate }) => {
      if (candidate) this.gathering ??= setTimeout(() => this.describe(), GATHER_MS);
      else if (this.gathering) this.describe();
    };
    this.connection.onconnectionstatechange = () => this.connection.connectionState === "failed" && this.fail();
    this.channel = this.connection.createDataChannel("table", { negotiated: true, id: 0 });
    this.channel.binaryType = "arraybuffer";
    this.channel.onopen = () => this.listener?.opened();
    this.channel.onclose = () => this.fail();
    this.channel.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) this.listener?.frame(new TextDecoder().decode(data));
    };
    if (offering) this.negotiate(() => this.connection.setLocalDescription());
  }

  /** The peer's description. Of a later one, only new candidates count. */
  accept(sdp: string): void {
    const { connection, candidates, offering } = this;
    const lines = (sdp.match(/(?<=^a=)candidate:.*/gm) ?? []).filter((line) => !candidates.has(line));
    const added = lines.slice(0, MAX_CANDIDATES - candidates.size);
    for (const line of added) candidates.add(line);
    this.negotiate(async () => {
      if (!connection.remoteDescription) {
        const bare = sdp.replace(/^a=(candidate:.*|end-of-candidates)\r?\n/gm, "");
        await connection.setRemoteDescription({ type: offering ? "answer" : "offer", sdp: bare });
        if (!offering) await connection.setLocalDescription();
      }
      // One that this browser cannot use does not spoil the others.
      await Promise.allSettled(added.map((candidate) => connection.addIceCandidate({ candidate, sdpMLineIndex: 0 })));
    });
  }

  send(frame: string): void {
    try {
      if (this.channel.readyState === "open") this.channel.send(new TextEncoder().encode(frame));
    } catch {
      // Its buffer is full. A frame that is lost shows as silence, which the heartbeat acts on.
    }
  }

  close(): void {
    this.listener = undefined;
    clearTimeout(this.gathering);
    this.channel.close();
    // Closing the connection at once would drop the last frames.
    setTimeout(() => this.connection.close(), DRAIN_MS);
  }

  private negotiate(step: () => Promise<void>): void {
    this.negotiation = this.negotiation.then(step).catch(() => this.fail());
  }

  private describe(): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    const sdp = this.connection.localDescription?.sdp;
    if (!sdp || this.described.has(sdp) || this.described.size >= MAX_DESCRIPTIONS) return;
    this.described.add(sdp);
    if (this.channel.readyState === "connecting") this.listener?.description(sdp);
  }

  private fail(): void {
    const { listener } = this;
    if (!listener) return;
    this.close();
    listener.closed();
  }
}

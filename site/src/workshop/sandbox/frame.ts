// A worker inside a frame that has no origin, and so no storage, and whose policy allows no connection.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

// A worker from a `data:` address inherits the policy. It ends when its frame is removed.
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports: [port, errors] }) => {
  if (source !== parent) return;
  onmessage = null;
  const worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault();
    errors.postMessage(event.message || "the worker did not start");
  };
  worker.postMessage(null, [port]);
  onpagehide = ({ persisted }) => persisted || worker.terminate();
};
</script>`;

export interface FramedWorker {
  port: MessagePort;
  end(): void;
}

export function startFramedWorker(script: string, onError: (detail: string) => void): FramedWorker {
  const [messages, errors] = [new MessageChannel(), new MessageChannel()];
  errors.port1.onmessage = ({ data }) => onError(String(data));
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = PAGE;
  frame.onload = () => frame.contentWindow?.postMessage(script, "*", [messages.port2, errors.port2]);
  document.body.append(frame);
  return {
    port: messages.port1,
    end() {
      messages.port1.close();
      errors.port1.close();
      frame.remove();
    },
  };
}

// Starts a worker that can reach neither the network nor this site's storage, with no help from a
// header: it is made inside a sandboxed frame, and inherits that frame's origin and policy.
import { html } from "../../../views/dom.js";

// The frame also inherits the page's policy, so webapp/serving/policy.py names this hash too.
const SCRIPT =
  "onmessage=({data,ports})=>(self.worker=new Worker(URL.createObjectURL(data))).postMessage(null,[...ports])";
const HASH = "sha256-/t6Qj+jMZr/5PcSq6yI2hxn41jnoTt9RfpFC9oWxIQ8=";
const POLICY = `default-src 'none'; script-src '${HASH}' blob: 'wasm-unsafe-eval'; worker-src blob:`;
const PAGE = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</script>`;

/** @typedef {{port: MessagePort, end: () => void}} Sandbox */

/**
 * The worker's first message carries its end of `port`.
 * @param {Blob} script a classic one, since Chromium refuses a module worker here
 * @returns {Promise<Sandbox>}
 */
export async function startSandbox(script) {
  const frame = html("iframe", { sandbox: "allow-scripts", srcdoc: PAGE, hidden: true });
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.documentElement.append(frame);
  await loaded;
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(script, "*", [port2]);
  return { port: port1, end: () => frame.remove() };
}

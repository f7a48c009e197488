// Hears a room through a stream where the server has one to spare, and by polling otherwise.

const POLL_MILLISECONDS = 1000;
const POLLS_BETWEEN_STREAMS = 8;
/** The server says something every 10 seconds. A dropped connection may say nothing at all. */
const SILENCE_MILLISECONDS = 25_000;

/** @param {string} url @param {(state: any) => void} hear @param {AbortSignal} signal */
export async function listen(url, hear, signal) {
  while (!signal.aborted) {
    await stream(`${url}/stream`, hear, signal);
    for (let polls = 0; polls < POLLS_BETWEEN_STREAMS && !signal.aborted; polls++) {
      const state = await poll(url);
      if (!signal.aborted) hear(state);
      await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
    }
  }
}

/** @param {string} url */
function poll(url) {
  return fetch(url, { signal: AbortSignal.timeout(5000) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

/** Resolves when the stream is over. @param {string} url @param {(state: any) => void} hear @param {AbortSignal} signal */
function stream(url, hear, signal) {
  return new Promise((resolve) => {
    const source = new EventSource(url);
    let silence = 0;
    const end = () => {
      clearTimeout(silence);
      source.close();
      resolve(null);
    };
    const stillThere = () => {
      clearTimeout(silence);
      silence = setTimeout(end, SILENCE_MILLISECONDS);
    };
    source.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
    for (const name of ["message", "alive"]) source.addEventListener(name, stillThere);
    source.addEventListener("error", end);
    signal.addEventListener("abort", end);
    stillThere();
  });
}

// Where the counts come from: the server for a puzzle, and the page's Python for a program.
import { linkWith, swapTo } from "../../views/address.js";

/** @import { Work } from "../code/work.js" */
/** @import { Line } from "./counts.js" */

/** The lines of the last subject, so that opening one of its points counts nothing again.
 * @type {Map<string, Line>} */
let kept = new Map();

/** @param {(Line & {key: string})[]} lines @returns {Line[]} */
function keeping(lines) {
  kept = new Map(
    lines.map((line) => [
      line.key,
      Object.assign(kept.get(line.key) ?? line, { label: line.label }),
    ]),
  );
  return [...kept.values()];
}

/** @param {string} address @param {{label: string, index: number, sizes: number[]}[]} lines */
export function puzzleLines(address, lines) {
  return keeping(
    lines.map(({ label, index, sizes }) => ({
      key: `${address}/${index}`,
      label,
      sizes,
      points: [],
      async count(n) {
        const response = await fetch(`${address}/${index}/${n}`).catch(() => null);
        if (!response?.ok) throw new Error("The server is not answering.");
        const { link, ...point } = await response.json();
        return { ...point, open: () => swapTo(link, "", "push") };
      },
    })),
  );
}

/** A classic's other versions are counted too, each by its own call unless the reader wrote one.
 * @param {HTMLElement} root @param {string} call with an `n` in it
 * @param {{label: string, version: string, source: string, call: string, largest: number}[]} versions */
export async function programLines(root, call, versions) {
  const { onShow } = await import("../code/running/recorder.js");
  const [[own, second], [shown, ...others]] = [onShow.works, versions];
  const isUsual = call === shown?.call;
  const label = !shown ? "Your code" : own.source === shown.source ? shown.label : "As edited";
  const subjects = [
    { label, version: shown?.version, work: { ...own, call } },
    ...others.map((each) => ({
      ...each,
      work: { source: each.source, call: isUsual ? each.call : call },
    })),
    ...(second && !shown && !second.program
      ? [{ label: "The other program", version: undefined, work: { ...second, call } }]
      : []),
  ];
  const dropped = { step: "", lesson: "", loop: "", "vs.program": "", "vs.version": "" };
  const [path] = linkWith(root.dataset.link ?? "", dropped).split("#");
  return keeping(
    subjects.map(({ label, version = "", work }) => ({
      key: JSON.stringify([version, work]),
      label,
      sizes:
        isUsual && shown.largest
          ? Array.from({ length: shown.largest }, (_, at) => at + 1)
          : undefined,
      points: [],
      count: counter(
        work,
        linkWith(path, { version, cost: isUsual ? 1 : encodeURIComponent(call) }),
      ),
    })),
  );
}

/** @param {Work} given @param {string} address that opens its runs @returns {Line["count"]} */
function counter(given, address) {
  // These would run in place of the call.
  const work = Object.fromEntries(
    Object.entries(given).filter(([name]) => !["test", "finding", "method"].includes(name)),
  );
  return async (n) => {
    const [{ python }, { fragmentOf }] = await Promise.all([
      import("../code/python/activity.js"),
      import("../code/work.js"),
    ]);
    // The latest request would stop a run that is being recorded.
    while (python().isBusy)
      await new Promise((resume) => python().addEventListener("change", resume, { once: true }));
    /** @type {any} */
    let said = null;
    await python().ask(
      "Counting…",
      { action: "cost", work, n },
      (_name, body) => (said = JSON.parse(body)),
    );
    if (said.message) throw new Error(said.message);
    if (said.skips_top_level) work["skip-top-level"] = "1";
    return {
      ...said,
      open: async () =>
        swapTo(
          linkWith(address, { step: said.steps }),
          await fragmentOf({ ...work, call: said.call }),
          "push",
        ),
    };
  };
}

/** The call on show, with n for its first whole number. It is only a start for the reader.
 * @param {string} call */
export function guessedCall(call) {
  const list = /\[[\d\s,-]+\]/.exec(call);
  if (list) return call.replace(list[0], "list(range(n))");
  const word = /(['"])\w+\1/.exec(call);
  return word && !/[(,]\s*\d/.test(call)
    ? call.replace(word[0], '"abcdefghijklmnopqrstuvwxyz"[:n]')
    : call.replace(/(?<=[(,=]\s*)\d+(?=\s*[,)])/, "n");
}

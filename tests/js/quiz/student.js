// A student who always knows the answer, from the solver's records and not from the page's code.

const RETURNS = ["succeed", "backtrack"];

/** The calls on the stack after a step, numbered in the order in which they began. */
export function stackAt(records, step) {
  const stack = [];
  let calls = 0;
  for (const record of records.slice(0, step)) {
    if (record.kind === "visit") stack.push({ call: calls++, cell: record.cell });
    else if (RETURNS.includes(record.kind)) stack.pop();
  }
  return stack;
}

function depthNamed(prompt, stack) {
  const frame = /in frame (\d+)/.exec(prompt);
  if (frame) return Number(frame[1]);
  const cell = /call at \((\d+), (\d+)\)/.exec(prompt)?.slice(1).join();
  return cell ? stack.findLastIndex((each) => each.cell?.join() === cell) + 1 : stack.length;
}

function isMove({ kind, layer, changes, scores, topic, cell }) {
  if (kind !== "put") return Boolean(scores?.length || topic === "order" || (kind === "visit" && cell));
  return changes[0]?.[1] === null ? layer === "queue" : layer === "queens";
}

const asPython = (value) => ({ true: "True", false: "False", null: "None" })[value] ?? `${value}`;

/** The sort of question, going by its words, and the right answer to it. */
export function answer({ prompt, step, choices }, { records, description }) {
  const stack = stackAt(records, step);
  const later = records.map((_, at) => at + 1).slice(step);
  if (prompt.startsWith("What will")) {
    const depth = depthNamed(prompt, stack);
    const end = later.find((at) => stackAt(records, at).length < depth);
    return { sort: "value", given: choices.indexOf(asPython(records[end - 1].value)) };
  }
  if (prompt.includes("where does control go"))
    return { sort: "where", given: stack[depthNamed(prompt, stack) - 2].call };
  if (prompt.startsWith("Which call")) {
    const visit = later.find((at) => records[at - 1].kind === "visit");
    return { sort: "where", given: stackAt(records, visit).at(-2).call };
  }
  const [row, col] = records.slice(step).find(isMove).cell;
  return { sort: prompt.endsWith("pick?") ? "pick" : "next", given: row * description.scene.cols + col };
}

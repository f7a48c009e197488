// Lets an asker put questions whose answer is a move, in a lesson or in a panel of their own.
import { button, find, html, setText } from "../../views/dom.js";
import { helpersAnswers } from "./program/rules.js";
import { puzzleForm } from "./puzzle-form.js";
import { Task } from "./task.js";
import { TypedForm } from "./typed-form.js";

/** @import { Asker } from "../quiz/asker.js" */
/** @import { Question } from "../quiz/question.js" */
/** @import { MoveQuestion } from "./move.js" */

/** @param {Asker} asker @param {(question: Question) => Task | undefined} taskOf
 * @param {typeof import("./cuts-form.js")} [cuts] where a game's cuts are asked for */
export function takeMoves(asker, taskOf, cuts) {
  const { stage, card, element } = asker;
  const [room, aids] = [find(element, "[data-move]"), find(element, "[data-aids]")];
  /** @param {string} text */
  const give = (text) => asker.open && asker.judge(asker.open, text);
  const typed = new TypedForm(give);
  const tree = find(stage.element, "[data-pane=tree]");
  /** Ends the listeners of the question on show. */
  let asking = new AbortController();
  card.poseMove = (open) => {
    asking.abort();
    asking = new AbortController();
    const question = /** @type {MoveQuestion | null} */ (open);
    const task = question && (asker.aside.includes(question) ? null : taskOf(question));
    const isOnTree = question?.place === "tree";
    const trusts = Boolean(question) && !isOnTree && (!task || task.trusts);
    // The tree and the way back would show what the trusted calls did.
    asker.holdsStill = trusts;
    if (tree.hidden !== trusts) tree.hidden = trusts;
    asker.root.classList.toggle("trusting", trusts);
    room.hidden = !question;
    aids.replaceChildren(
      ...(question && !isOnTree ? aidsFor(asker, question, trusts ? null : task) : []),
    );
    if (!question) return;
    if (question.place === "typed") return typed.pose(room, question);
    const signal = AbortSignal.any([asking.signal, stage.signal]);
    const form = isOnTree ? cuts?.cutsForm(stage, question, give, signal) : null;
    room.replaceChildren(...(form ?? puzzleForm(asker, question, give, signal)));
  };
}

/** @param {Asker} asker @param {MoveQuestion} question @param {Task | null} [task] none if calls are trusted */
function aidsFor(asker, question, task) {
  const like = task?.likeDone(
    question,
    (each) => asker.score?.attemptAt(each)?.outcome === "right",
  );
  const skip = () => {
    for (const each of like ?? []) asker.score?.record(each, "right", [], "like");
    asker.settle(
      like?.at(-1) ?? question,
      "right",
      "Skipped.",
      "You had done one like it, so its moves count as right.",
    );
  };
  const isUntried = like?.length && like.every((each) => !asker.score?.attemptAt(each));
  return [
    isUntried ? button("Skip this call: I have done one like it", skip) : [],
    helpersAid(asker, question),
    task ? [] : trustedCalls(asker, question.call, question.step),
  ].flat();
}

/** Closed until it is asked for. @param {Asker} asker @param {MoveQuestion} question */
function helpersAid({ view }, { step, reveal }) {
  if (
    !view.program ||
    !view.program.all.callOf.items.subarray(0, 1000).some((_, frame) => view.hides(frame))
  )
    return [];
  const said = html("p", { class: "soft" });
  const aid = html("details", {}, html("summary", {}, "Ask the helpers"), said);
  aid.addEventListener("toggle", () =>
    setText(
      said,
      helpersAnswers(view, step, reveal).join("; ") || "No helper is used before the next move.",
    ),
  );
  return aid;
}

/** The running call's calls so far. Each can be opened and done too, for practice.
 * @param {Asker} asker @param {number} call @param {number} step */
export function trustedCalls(asker, call, step) {
  const { view } = asker;
  const { end, size, start } = view.calls;
  const rows = [];
  for (
    let inner = call + 1;
    inner < view.calls.length && end.items[inner] <= step;
    inner += size.items[inner]
  ) {
    const name = view.attemptName(inner);
    const open = () => {
      const opened = new Task(view, { trusts: true, from: start.items[inner] }).questions;
      asker.putAside(opened);
    };
    const said = html("span", {}, `${name} → ${view.resultOf(inner)}`);
    rows.push(
      html(
        "li",
        {},
        said,
        button("Do it too", open, { class: "chip", "aria-label": `Do it too: ${name}` }),
      ),
    );
  }
  return rows.length ? html("ul", { class: "trusted", "aria-label": "Trusted calls" }, rows) : [];
}

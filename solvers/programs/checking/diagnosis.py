"""Says in a sentence what went wrong in a failing run, and finds the step where it shows."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import replace

from solvers.programs.checking import faults
from solvers.programs.checking.clues import Call, Clues
from solvers.programs.checking.findings import Finding, Problem, Question
from solvers.programs.checking.lab import SEARCHES, Lab, expected
from solvers.programs.checking.trials import questions_for, transposed
from solvers.programs.recording.halts import Outcome, on_line, what_happened
from solvers.programs.recording.values import shown

# Why it happened; and the step at which to open the run.
_Cause = tuple[str, int]


def diagnose(lab: Lab, question: Question) -> Finding:
    outcome, clues = lab.outcome(question), Clues(lab, question)
    fault = faults.fault_of(question, outcome)
    problem: Problem
    if question.earlier:
        problem, (cause, step) = "remembers-last-call", _remembering(lab, question, clues)
    elif fault in (faults.OVERRUN, faults.TOO_DEEP):
        problem, (cause, step) = "endless", _endless(question, outcome, clues)
    elif outcome.error is not None:
        problem, (cause, step) = "crash", _crash(lab, question, clues)
    else:
        problem, (cause, step) = "wrong-answer", _wrong(lab, question, outcome, clues)
    sentences = filter(None, [symptom(question, outcome), cause])
    message = " ".join(text if text.endswith("?") else f"{text}." for text in sentences)
    return Finding(question.method, problem, message, question, step)


def symptom(question: Question, outcome: Outcome) -> str:
    call = f"On {question.as_lists()}, {question}" if question.start else str(question)
    if outcome.error is not None:
        return f"{call} {what_happened(outcome.error, outcome.line)}"
    return f"{call} returned {shown(outcome.value)}, but the answer is {expected(question)}"


def _remembering(lab: Lab, question: Question, clues: Clues) -> _Cause:
    last = question.earlier[-1]
    if last == replace(question, earlier=()):
        when = "It is right the first time, and wrong when asked again"
    else:
        where = "" if last.board == question.board else f" on {last.as_lists()}"
        when = f"It is right alone, and wrong after {last}{where}"
    why = _mutable_default(lab.program.source.tree()) or "something is kept from call to call"
    return f"{when}: {why}", _end_of(clues.first_wrong(), clues)


def _mutable_default(tree: ast.Module) -> str | None:
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            parameters = function.args
            pairs = zip(reversed(parameters.args), reversed(parameters.defaults), strict=False)
            for parameter, default in pairs:
                if (text := ast.unparse(default)) in ("set()", "[]", "{}", "dict()", "list()"):
                    where = f"{parameter.arg}={text} on line {default.lineno}"
                    return f"the default {where} is made only once, so every call shares it"
    return None


def _endless(question: Question, outcome: Outcome, clues: Clues) -> _Cause:
    repeat = clues.first_repeat()
    if not (repeat and repeat.cell):
        if isinstance(outcome.error, RecursionError):
            return "No base case stops the calls", min(clues.last_step, 10)
        return "The loop never ends: does it stop on a 0, and skip visited cells?", _began(clues)
    row, col = cell = repeat.cell
    if question.has(cell) and question.board[row][col] == 0:
        return f"The 0 on {cell} jumps to itself, and nothing stops on a 0", repeat.began
    if clues.marks_cells:
        return f"It comes back to {cell}, and the visited set does not stop it", repeat.began
    return f"It comes back to {cell} again and again, with no visited set to stop it", repeat.began


def _crash(lab: Lab, question: Question, clues: Clues) -> _Cause:
    call = clues.last_open()
    cause = _confusion(lab, question)
    if not cause and call and call.cell and not question.has(call.cell):
        cause = f"That call's position, {call.cell}, is off the board"
    return cause, _began(clues)


def _wrong(lab: Lab, question: Question, outcome: Outcome, clues: Clues) -> _Cause:
    is_search = question.method in SEARCHES
    if is_search and expected(question) and (call := clues.first_dropped()):
        where = f"The call at {call.cell}" if call.cell else f"A call of {call.function}"
        return f"{where} gets True back and does not pass it on: is a return missing?", call.ended
    if outcome.value is None:
        call = clues.source_of_none()
        where = f"{call.function} ends{on_line(call.line)}" if call else "It ends"
        return f"{where} without a value: a return is missing", _end_of(call, clues)
    is_yes_or_no = any(faults.is_equal(outcome.value, answer) for answer in (True, False))
    if question.method != "__getitem__" and not is_yes_or_no:
        return "It must return True or False", clues.last_step
    if is_search:
        return _wrong_search(lab, question, clues)
    if question.start and min(question.start) < 0:
        return "A negative index wraps round in Python, but is off the board", clues.last_step
    return _confusion(lab, question), clues.last_step


def _wrong_search(lab: Lab, question: Question, clues: Clues) -> _Cause:
    jump, call = clues.first_bad_jump(), clues.first_wrong()
    step = jump[0].began if jump else _end_of(call, clues)
    if cause := _confusion(lab, question) or _other_moves(lab, question):
        return cause, step
    if not expected(question) and (negative := clues.first_negative()):
        return f"It goes on from {negative[1]}: a negative index wraps round in Python", negative[0]
    if jump:
        return f"No legal jump leads from {jump[1]} to {jump[0].cell}", step
    if question.start == question.end:
        return "The start is the end, so no jump is needed, whatever its number", step
    if call and call.cell == question.end:
        return f"It reaches the end, {call.cell}, and still fails{on_line(call.line)}", step
    if call and expected(question) and (missed := clues.untried_jump(call)):
        return f"The call at {call.cell} gives up{on_line(call.line)} without trying {missed}", step
    if call:
        return f"The call at {call.cell} is the first to answer wrongly{on_line(call.line)}", step
    return "", step


def _confusion(lab: Lab, question: Question) -> str:
    if question.method == "__init__":
        return ""
    squares = [asked for asked in questions_for(question.method) if asked.rows == asked.cols <= 5]
    if question.rows != question.cols and _answers_as(lab, squares, lambda asked: asked):
        return "It is right on square boards, so rows and columns are confused"
    if _answers_as(lab, squares, lambda asked: replace(asked, board=transposed(asked.board))):
        return "It reads the board as [column][row], so rows and columns are confused"
    return ""


def _other_moves(lab: Lab, question: Question) -> str:
    other = "solve" if question.method == "rdsolve" else "rdsolve"
    small = [asked for asked in questions_for(question.method) if asked.rows * asked.cols <= 9]
    if not _answers_as(lab, small, lambda asked: replace(asked, method=other)):
        return ""
    if other == "solve":
        return "It also moves left and up, but rdsolve may go only right and down"
    return "It moves only right and down, but solve may also go left and up"


def _answers_as(
    lab: Lab, questions: Iterable[Question], taken_for: Callable[[Question], Question]
) -> bool:
    """Test a theory of the mistake: it must predict every one of the student's answers."""
    return not any(faults.fault_of(taken_for(asked), got) for asked, got in lab.sitting(questions))


def _began(clues: Clues) -> int:
    call = clues.last_open()
    return call.began if call else clues.last_step


def _end_of(call: Call | None, clues: Clues) -> int:
    return call.ended if call and call.ended else clues.last_step

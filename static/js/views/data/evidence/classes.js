// What the attributes of a linked class are for. That is taken from how the whole run uses them,
// and from the code, and never from the order in which they were set.
import { State } from "../../../run/program/state.js";
import { boxText } from "../figures/figure.js";

/** @import { Datum } from "../../../run/program/types.js" */
/** `to` is 0 where the attribute is None. A `key` is written on the link.
 * @typedef {{name: string, to: number, key?: string, isHeld?: boolean}} Link */
/**
 * `links` ever lead to a node, and those that are `back` lead to the node that holds this one.
 * A link's side is below 0 for the left and above 0 for the right.
 * @typedef {{links: Set<string>, back: Set<string>, sides: Map<string, number>}} Roles
 */

export const MOST_FIELDS = 30;
/** These say by their names where they go. */
export const SIDES = new Map(Object.entries({ left: -1, next: 0, right: 1 }));
const [IDS_SEEN, NODES_SEEN] = [5000, 60];

/** @type {WeakMap<object, {length: number, roles: Roles}>} */
const known = new WeakMap();

/** An attribute's name, or a dictionary's key as one. @param {State} state @param {number} id @param {Datum} key */
export const fieldName = (state, id, key) =>
  state.shapeOf(id) === "dict" ? boxText(state, key, 12) : String(key);

/** @type {WeakMap<object, {count: number, families: Set<unknown>[]}>} */
const knownFamilies = new WeakMap();

/** The classes that one recursion takes in one place, as `Sum` and `Number` in an expression.
 * @param {State} state */
function familiesOf({ program, memory }) {
  const { calls, callOf, frameOf } = program.main;
  const count = program.samples.reduce((sum, { length }) => sum + length, 0);
  const known = knownFamilies.get(program);
  if (known?.count === count) return known.families;
  /** @type {Map<string, {all: Set<unknown>, inner: Set<unknown>}>} */
  const places = new Map();
  for (const frame of program.samples.flat()) {
    const { name } = program.functionOf(frame);
    const caller = frameOf.items[calls.parent.items[callOf.items[frame]]];
    program.visitOf(frame).args.forEach(([, value], at) => {
      if (typeof value !== "number" || memory.kindOf(value).shape !== "object") return;
      const place = places.get(`${name} ${at}`) ?? { all: new Set(), inner: new Set() };
      places.set(`${name} ${at}`, place);
      place.all.add(memory.kindOf(value));
      if (program.functionOf(caller)?.name === name) place.inner.add(memory.kindOf(value));
    });
  }
  // A `Tree` that hands its work to its `Node`s is not one of them.
  const families = [...places.values()].flatMap(({ all, inner }) => (inner.size > 1 ? [all] : []));
  knownFamilies.set(program, { count, families });
  return families;
}

/** Every field that leads to one of its own class or family, or is None.
 * @param {State} state @param {number} id @returns {Link[]} */
export function possibleLinks(state, id) {
  const kind = state.memory.kindOf(id);
  const family = familiesOf(state).find((each) => each.has(kind)) ?? new Set([kind]);
  /** The value's id if it is of this node's family, and otherwise 0. @param {Datum} value */
  const linkTo = (value) =>
    typeof value === "number" && family.has(state.memory.kindOf(value)) ? value : 0;
  return state.entries(id, MOST_FIELDS).flatMap(({ key, value }) => {
    const name = fieldName(state, id, key);
    if (linkTo(value) || value === "None") return { name, to: linkTo(value) };
    const isKeyed = state.shapeOf(value) === "dict";
    const held = isKeyed
      ? state.entries(Number(value), MOST_FIELDS)
      : state.items(value, MOST_FIELDS);
    return (held ?? [])
      .filter((entry) => linkTo(entry.value))
      .map((entry) => ({
        name,
        to: linkTo(entry.value),
        key: isKeyed ? boxText(state, entry.key, 12) : "",
        isHeld: true,
      }));
  });
}

/** Of the fields that are no links, those that say which node it is: the ones that a node is made
 * with, and of them the ones that the code compares.
 * @param {State} state @param {string[]} names */
export function naming({ program }, names) {
  const { given, compared } = program.outline.attributes;
  return [given, compared].reduce((left, evidence) => {
    const fitting = left.filter((name) => evidence.includes(name));
    return fitting.length ? fitting : left;
  }, names);
}

/** @param {State} state @param {number} id of any node of the class @returns {Roles} */
export function rolesOf({ view, memory }, id) {
  const kind = memory.kindOf(id);
  let entry = known.get(kind);
  if (entry?.length !== view.length) {
    /** @type {number[]} */
    const ids = [];
    for (let each = 1; each < IDS_SEEN && ids.length < NODES_SEEN; each++)
      if (memory.kindOf(each) === kind) ids.push(each);
    const states = [1, 2, 3, 4].map((part) => new State(view, Math.ceil((view.length * part) / 4)));
    const seen = states.flatMap((state) => sightings(state, [...ids, id]));
    known.set(kind, (entry = { length: view.length, roles: rolesFrom(seen) }));
  }
  return entry.roles;
}

/** Each link that is set, with those that answer it, and whether it leads to a smaller or greater node.
 * @param {State} state @param {number[]} ids */
function sightings(state, ids) {
  return ids.flatMap((id) =>
    possibleLinks(state, id)
      .filter(({ to }) => to && to !== id)
      .map((link) => ({
        ...link,
        answers: possibleLinks(state, link.to).filter(
          ({ name, to }) => to === id && name !== link.name,
        ),
        isToOlder: link.to < id,
        side: Math.sign(numberOf(state, link.to) - numberOf(state, id)),
      })),
  );
}

/** NaN unless one number names the node. @param {State} state @param {number} id */
function numberOf(state, id) {
  const plain = state
    .entries(id, MOST_FIELDS)
    .filter(({ value }) => typeof value === "string" && value !== "None");
  const names = plain.map(({ key }) => fieldName(state, id, key));
  const [name, other] = naming(state, names);
  return name && !other ? Number(plain[names.indexOf(name)].value) : NaN;
}

/** @param {ReturnType<typeof sightings>} seen @returns {Roles} */
function rolesFrom(seen) {
  const links = new Set(seen.map(({ name }) => name));
  const [back, sides] = [new Set(), new Map(SIDES)];
  for (const name of [...links].filter((each) => !SIDES.has(each))) {
    const own = seen.filter((link) => link.name === name && !link.isHeld);
    const answers = own.flatMap((link) => link.answers);
    // Children share their parent, so it answers by several links or from a collection.
    const isOfMany =
      new Set(answers.map((link) => link.name)).size > 1 ||
      answers.some((link) => link.isHeld || SIDES.has(link.name));
    if (isOfMany && 2 * answers.length > own.length) back.add(name);
    if (own.length && own.every(({ side }) => side < 0)) sides.set(name, -1);
    if (own.length && own.every(({ side }) => side >= 0)) sides.set(name, 1);
  }
  // In a doubly linked list each of two links answers the other. It is drawn from its oldest end.
  const answered = seen.filter((link) => !link.isHeld && link.answers.length === 1);
  if (links.size === 2 && !back.size && 2 * answered.length > seen.length) {
    /** @param {string} name */
    const older = (name) => answered.filter((link) => link.name === name && link.isToOlder).length;
    back.add([...links].sort((a, b) => older(b) - older(a))[0]);
  }
  return { links, back, sides };
}

/**
 * A link with some parameters replaced, or taken out where the new value is empty or 0.
 * The rest stays as it is written, so that two links to one run can be compared as text.
 * @param {string} link @param {Record<string, string | number>} changes
 */
export function linkWith(link, changes) {
  const [, path, query = "", fragment = ""] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(link) ?? [];
  const kept = query
    .split("&")
    .filter((part) => part && !Object.hasOwn(changes, part.split("=")[0]));
  const added = Object.entries(changes).flatMap(([key, value]) => (value ? `${key}=${value}` : []));
  return `${path}?${[...kept, ...added].join("&")}`.replace(/\?$/, "") + fragment;
}

/** A parameter of the link that a workspace shows, or "". @param {HTMLElement} root @param {string} name */
export const parameterOf = (root, name) =>
  new URL(root.dataset.link ?? "", location.href).searchParams.get(name) ?? "";

// A request to a room. Losing the server is usual there, so a failure gives null and throws nothing.

/** @param {string} url @param {RequestInit} [options] @param {number} [milliseconds] to wait */
export const request = (url, options, milliseconds = 5000) =>
  fetch(url, { ...options, signal: AbortSignal.timeout(milliseconds) }).catch(() => null);

/** @param {Response | null} response */
export const jsonOf = async (response) => (response?.ok ? response.json().catch(() => null) : null);

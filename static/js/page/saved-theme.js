// A classic script, so that it runs before the first paint.
try {
  document.documentElement.dataset.theme = localStorage.getItem("wrongturn.theme") ?? "";
} catch {
  // Storage can be forbidden, as in some frames; the system's theme applies.
}

"""Tabs that serve one test after another, since a used tab loads a page with half the work."""

from contextlib import contextmanager
from unittest.mock import patch

# Nothing on it runs, and it can reach the app's storage.
IDLE_PAGE = "/static/any/icon.svg"
# A transparent page is laid out and takes clicks, but costs no painting.
# For a screenshot or a check of colours, call `paintPage(true)`.
ON_EACH_PAGE = f"""
if (location.pathname.endsWith("{IDLE_PAGE}")) localStorage.clear(), sessionStorage.clear();
else if (window === top) {{
  const sheet = new CSSStyleSheet();
  window.paintPage = (paints) => sheet.replaceSync(paints ? "" : "html {{ opacity: 0 }}");
  paintPage(false);
  document.adoptedStyleSheets.push(sheet);
}}"""


class Tabs:
    def __init__(self, context, viewport):
        context.add_init_script(ON_EACH_PAGE)
        self._context, self._viewport = context, viewport
        self._idle = []

    @contextmanager
    def lend(self):
        tab = self._idle.pop() if self._idle else self._context.new_page()
        with (
            patch.object(tab, "on", wraps=tab.on) as listened,
            patch.object(tab, "add_init_script", wraps=tab.add_init_script) as scripted,
        ):
            yield tab
        for call in listened.call_args_list:
            tab.remove_listener(*call.args)
        self._reset(tab)
        if scripted.called:
            tab.close()
        else:
            self._idle.append(tab)

    def _reset(self, tab):
        tab.goto(IDLE_PAGE)
        tab.unroute_all(behavior="ignoreErrors")
        tab.emulate_media(media="null", color_scheme="light", reduced_motion="no-preference")
        if tab.viewport_size != self._viewport:
            tab.set_viewport_size(self._viewport)
        tab.mouse.move(0, 0)

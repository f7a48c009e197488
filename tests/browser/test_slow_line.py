"""A connection that stalls."""

from playwright.sync_api import expect

from tests.browser.pages import button, narration

# The first answer for window 1 has its headers and half an event, and then nothing more.
STALL_ONCE = """
const realFetch = window.fetch;
window.fetch = async (url, options) => {
  if (window.hasStalled || !String(url).endsWith("window=1")) return realFetch(url, options);
  const start = (body) => {
    body.enqueue(new TextEncoder().encode('event: window\\nid: 1\\ndata: {"eve'));
    options.signal.addEventListener("abort", () => body.error(options.signal.reason));
  };
  const pull = () => void (window.hasStalled = true);
  const headers = { "Content-Type": "text/event-stream" };
  return new Response(new ReadableStream({ start, pull }), { headers });
};
"""


def test_a_window_that_stalls_half_way_is_asked_for_again(new_page):
    page = new_page()
    page.clock.install()
    page.add_init_script(STALL_ONCE)
    page.goto("/queens?size=6")
    page.wait_for_function("() => window.hasStalled")
    page.clock.fast_forward(9000)
    button(page, "Go to end").click()
    expect(narration(page)).to_contain_text("4 solutions")

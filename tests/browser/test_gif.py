"""The animated GIF, as the browser's own decoder sees it."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, expect_step, open_run

# For each frame: how long it shows, and a checksum of its upper left, upper right and bottom.
FRAMES = """async (encoded) => {
  const data = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: "image/gif" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const pen = new OffscreenCanvas(1280, 720).getContext("2d", { willReadFrequently: true });
  const sum = (...box) =>
    new Uint32Array(pen.getImageData(...box).data.buffer).reduce((a, b) => (a * 31 + b) >>> 0);
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    pen.drawImage(image, 0, 0);
    const parts = [sum(0, 0, 640, 540), sum(640, 0, 640, 540), sum(0, 560, 1280, 160)];
    frames.push([image.duration / 1000, ...parts]);
  }
  return frames;
}"""


def ask_for_gif(page, first, last):
    button(page, "Share").click()
    expect(button(page, "Save as GIF")).to_be_enabled()
    page.get_by_label("From step").fill(str(first))
    page.get_by_label("To step").fill(str(last))
    button(page, "Save as GIF").click()


@pytest.mark.parametrize(("link", "last"), [("/jump?vs.method=bfs", 4), ("/classics/hanoi?", 16)])
def test_a_gif_has_a_slide_for_each_step_and_the_page_stays_where_it_was(page, link, last):
    open_run(page, f"{link}&step=9")
    with page.expect_download() as download:
        ask_for_gif(page, 0, last)
    frames = page.evaluate(FRAMES, base64.b64encode(download.value.path().read_bytes()).decode())
    delays, left, right, captions = zip(*frames, strict=True)
    assert delays == (500,) * (len(frames) - 1) + (2500,)
    assert len(set(captions)) == len(frames) >= 5
    assert len(set(left)) > 1 and len(set(right)) > 1
    expect_step(page, 9)


def test_too_long_a_range_is_refused_with_the_longest_that_fits(page):
    open_run(page, "/queens?size=6")
    ask_for_gif(page, 10, 400)
    expect(page.get_by_text("300 frames at most: from this step, up to step 309.")).to_be_visible()

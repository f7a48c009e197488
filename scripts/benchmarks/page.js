// Runs in the page, which it drives only through its own controls.
{
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  /** Just after the next frame has been laid out and painted. */
  const painted = () => frame().then(() => new Promise((resume) => setTimeout(resume)));
  const slide = (selector, value) => {
    find(selector).value = value;
    find(selector).dispatchEvent(new Event("input"));
  };
  const step = () => find("[data-timeline]").valueAsNumber;

  window.benchmark = {
    /** Milliseconds from the start of the navigation until the link's step is on the screen. */
    firstStep: (async () => {
      const wanted = Number(new URLSearchParams(location.search).get("step"));
      while (!find("[data-timeline]") || step() < wanted) await frame();
      await painted();
      return performance.now();
    })(),

    /** Milliseconds from each move, made at the start of a frame, until it is painted. */
    async moves(from, moves) {
      slide("[data-timeline]", from);
      const times = [];
      for (const move of moves) {
        await painted();
        const began = performance.now();
        if (typeof move === "number") slide("[data-timeline]", move);
        else find(`[data-move=${move}]`).click();
        await painted();
        times.push(performance.now() - began);
      }
      return times;
    },

    /** Steps and frames a second over five seconds at the 100,000/s setting. */
    async playback(from) {
      slide("[data-timeline]", from);
      slide("[data-speed]", find("[data-speed]").max - 1);
      find("[data-move=play]").click();
      await frame();
      const [began, first] = [performance.now(), step()];
      let frames = 0;
      for (; performance.now() - began < 5000; frames++) await frame();
      const seconds = (performance.now() - began) / 1000;
      const steps = step() - first;
      find("[data-move=play]").click();
      return [steps / seconds, frames / seconds];
    },
  };
}

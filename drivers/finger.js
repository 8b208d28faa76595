// Plays from inside the page, by a seeded choice, skipping scenes and timing each tap.
{
  const habits = [["#scene-onward", 1]].concat(["HABITS"]);
  const root = () => document.documentElement;
  let seed = 1;
  let idleFrames = 0;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const painted = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      requestAnimationFrame(() => port2.postMessage(0));
    });
  const answered = () =>
    new Promise((done) => {
      const check = () => root().hasAttribute("data-busy") || done(observer.disconnect());
      const observer = new MutationObserver(check);
      observer.observe(root(), { attributes: true });
      check();
    });

  window.finger = {
    answered,
    painted,
    /** For the benchmark: it also keeps the page that each tap led to. */
    unhurried: false,
    /** Taps until the page has such an element, and returns the taps. */
    async playTo(selector) {
      const taps = [];
      while (!document.querySelector(selector)) {
        if (taps.push(await this.tap()) > 10_000) throw new Error(`Never reached: ${selector}`);
      }
      return taps.filter(Boolean);
    },
    async tap() {
      await answered();
      const top = document.querySelector(".sheet, .screen:not([inert])");
      const thoughtOf = habits.filter(([, chance]) => random() < chance);
      const found = thoughtOf.map(([each]) => top.querySelectorAll(each)).find((all) => all.length);
      idleFrames = found ? 0 : idleFrames + 1;
      if (idleFrames > 600) throw new Error(`Nothing to tap: ${top.textContent}`);
      if (!found) return void (await painted());
      const target = found[Math.floor(random() * found.length)];
      const day = Number(document.querySelector("h1").lastChild.textContent.match(/\d+/)?.[0] ?? 0);
      const move = /"do":"(moves|confirm)"/.test(target.dataset.do);
      // A person's tap falls anywhere between two frames.
      if (this.unhurried) await new Promise((done) => setTimeout(done, (seed % 17) + 1));
      const [at, start] = [Date.now(), performance.now()];
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      await answered();
      await painted();
      const time = performance.now() - start;
      const html = this.unhurried && document.getElementById("app").innerHTML;
      return { at, day, move, time, start, html };
    },
  };
}

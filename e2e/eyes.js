// What a person would see is wrong with the screen. e2e/eyes.py puts this into every page before it loads.

{
  const MIN_CARD = 34;
  const MIN_ARENA = 225;
  const MIN_TILE = 18;
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const ALWAYS_AT_HAND = ".game :is([role=status], [role=log], .type-move input, .tools button, .bar :is(a, button))";
  const HAND = ".monad-table fieldset:last-of-type button";

  // A test of Quest replaces the display's frames with its own.
  const requestFrame = requestAnimationFrame.bind(window);
  window.nextFrame = () => new Promise((resolve) => requestFrame(resolve));

  // A canvas cannot be asked what it shows, so its last frame is noted as it is painted.
  const frames = new WeakMap();
  const spy = (name, note) => {
    const real = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...args) {
      if (this.canvas.closest?.(".board")) note(this, ...args);
      return real.apply(this, args);
    };
  };
  const noteShape = (context, kind, width) => {
    const { a, e, f } = context.getTransform();
    const ratio = context.canvas.width / context.canvas.clientWidth;
    frames.get(context.canvas)?.push({ kind, x: e / ratio, y: f / ratio, width: (a * width) / ratio });
  };
  spy("clearRect", (context) => frames.set(context.canvas, []));
  // Only a Monad card has its points in its middle, and it is 60 units wide. A tile is one unit of its sprite.
  spy("fillText", (context, text, x) => x === 30 && /^\d+$/.test(text) && noteShape(context, "card", 60));
  spy("drawImage", (context) => noteShape(context, "tile", 1));

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const nameOf = (element) => `"${(element.ariaLabel || element.textContent || element.tagName).slice(0, 40)}"`;
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("[inert]") &&
    ancestors(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");

  /** The part of a rectangle that is left by the window and by the elements around it. */
  function clip(rect, element) {
    let { left, top, right, bottom } = rect;
    const cut = (to) => {
      [left, top] = [Math.max(left, to.left), Math.max(top, to.top)];
      [right, bottom] = [Math.min(right, to.right), Math.min(bottom, to.bottom)];
    };
    for (const each of ancestors(element)) {
      const style = getComputedStyle(each);
      if (style.overflow !== "visible" && style.display !== "contents" && each !== document.body) cut(box(each));
      if (style.position === "fixed") break;
    }
    cut({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    return { left, top, right, bottom, width: right - left, height: bottom - top };
  }

  function whyNotInReach(element) {
    const whole = element.getClientRects()[0];
    if (!whole || whole.width < 1 || whole.height < 1) return "has no size";
    const part = clip(whole, element.parentElement);
    if (part.width < whole.width - 3 || part.height < Math.min(whole.height, 120) - 3) return "is off screen or cut off";
    const hit = document.elementFromPoint(part.left + part.width / 2, part.top + part.height / 2);
    const ours = element.contains(hit) || hit?.closest("label")?.contains(element);
    // In a crowded hand the cards overlap on purpose.
    return ours || (element.matches(HAND) && hit?.matches(HAND)) ? null : `is covered by ${hit && nameOf(hit)}`;
  }

  /** The same after scrolling to it, in the ways that a person can. */
  function whyNotInReachByScrolling(element) {
    if (!whyNotInReach(element)) return null;
    const before = ancestors(element).map((each) => [each, each.scrollLeft, each.scrollTop]);
    element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    for (const [each, left, top] of before) {
      const { overflowX, overflowY } = getComputedStyle(each);
      if (overflowX === "hidden") each.scrollLeft = left;
      if (overflowY === "hidden") each.scrollTop = top;
    }
    const why = whyNotInReach(element);
    for (const [each, left, top] of before) each.scrollTo(left, top);
    return why;
  }

  function* textNodes(within) {
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (walker.currentNode.data.trim()) yield walker.currentNode;
  }

  function* strayTexts(screen) {
    const floats = (element) => ancestors(element).find((each) => /fixed|sticky/.test(getComputedStyle(each).position));
    // The tracker's button is clear, and lies over all of it on purpose.
    const buttons = all("button:not(.tracker-help), a.button, select", screen)
      .filter(shown)
      .map((button) => [button, clip(box(button), button.parentElement), floats(button)]);
    const range = document.createRange();
    for (const text of textNodes(screen)) {
      const parent = text.parentElement;
      if (parent.closest("table :is(td, th) button, option, textarea") || !shown(parent)) continue;
      const [frame, layer] = [parent.closest("button, .button, .card, li, label, dialog"), floats(parent)];
      range.selectNode(text);
      for (const whole of range.getClientRects()) {
        const line = clip(whole, parent);
        if (line.width <= 0) continue;
        const edge = frame && box(frame);
        if (edge && (line.left < edge.left - 1 || line.right > edge.right + 1)) yield `${nameOf(parent)} leaves its box`;
        for (const [button, other, itsLayer] of buttons) {
          const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
          const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
          // A button that is only an icon is larger than it looks.
          const slack = button.matches(".ghost") ? 12 : 4;
          if (across > slack && down > slack && layer === itsLayer && !button.contains(text)) {
            yield `${nameOf(parent)} runs over ${nameOf(button)}`;
          }
        }
      }
    }
  }

  function* smallBoards(largeFont) {
    for (const canvas of all(".board canvas")) {
      const { top, width, height } = box(canvas);
      const shapes = frames.get(canvas) ?? [];
      const least = (some) => Math.round(Math.min(...some.map((shape) => shape.width)));
      if (canvas.closest(".monotron")) {
        if (Math.min(width, height) < MIN_ARENA) yield `the arena has ${Math.round(Math.min(width, height))} pixels`;
      } else if (canvas.closest(".monad")) {
        // Above the piles are the other seats, whose hands are small where they are shown at all.
        const pilesTop = Math.min(...all(".monad-table fieldset button").map((button) => box(button).top)) - top;
        const cards = shapes.filter(({ kind, y }) => kind === "card" && y >= pilesTop - 4);
        if (!cards.length || least(cards) < MIN_CARD) yield `a card is ${least(cards)} pixels wide`;
      } else if (canvas.closest(".monky5")) {
        const tiles = shapes.filter(({ kind }) => kind === "tile");
        if (!tiles.length || least(tiles) < MIN_TILE) yield `a tile is ${least(tiles)} pixels wide`;
      }
      if (!largeFont && clip(box(canvas), canvas).height < 90) yield "the board is out of sight";
    }
  }

  /** `wanted` are the elements that have to be in view as the screen stands. */
  window.findFlaws = (wanted, largeFont) => {
    const dialog = all("dialog[open]").at(-1) ?? document.querySelector(".quest-menu");
    const screen = dialog ?? document.querySelector("main");
    const flaws = [...strayTexts(screen), ...(dialog ? [] : smallBoards(largeFont))];
    const atHand = dialog ? [] : [...all(ALWAYS_AT_HAND), ...(largeFont ? [] : all(HAND))].filter(shown);
    const check = (elements, why) => {
      for (const element of elements) if (why(element)) flaws.push(`${nameOf(element)} ${why(element)}`);
    };
    check([...wanted, ...atHand], whyNotInReach);
    check(all(CONTROLS, screen).filter(shown), whyNotInReachByScrolling);
    const sideways = [document.documentElement, ...all("dialog[open], .panels")];
    if (sideways.some((each) => each.scrollWidth > each.clientWidth + 1)) flaws.push("it is too wide");
    return [...new Set(flaws)];
  };

  /** All words that the screen shows or says, but for names and notation. */
  window.screenTexts = () => {
    const texts = [...textNodes(document.querySelector("main"))]
      .filter((text) => !text.parentElement.closest("[translate=no], textarea"))
      .map((text) => text.data);
    const labels = ["aria-label", "placeholder", "title"].flatMap((name) =>
      all(`main [${name}]`).map((each) => each.getAttribute(name)),
    );
    return [...texts, ...labels];
  };
}

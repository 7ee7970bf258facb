// An init script for fitting.py: `faults(...)` says what does not fit the screen as it stands.
(() => {
  const SLACK = 1.5; // pixels

  // What is written on each canvas, followed from stamp to stage.

  const written = new WeakMap();
  const on = (canvas) => written.get(canvas) ?? written.set(canvas, []).get(canvas);
  const after = (name, note) => {
    const real = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...given) {
      real.apply(this, given);
      note(this, ...given);
    };
  };
  const moved = ({ text, left, top, right, bottom }, matrix) => {
    const [a, b] = [{ x: left, y: top }, { x: right, y: bottom }].map((at) => matrix.transformPoint(at));
    const [xs, ys] = [[a.x, b.x], [a.y, b.y]];
    return { text, left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  };
  after("fillText", (pen, text, x, y) => {
    const ink = pen.measureText(text);
    const [left, right] = [x - ink.actualBoundingBoxLeft, x + ink.actualBoundingBoxRight];
    const [top, bottom] = [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
    if (text.trim()) on(pen.canvas).push(moved({ text, left, top, right, bottom }, pen.getTransform()));
  });
  after("drawImage", (pen, image, x, y, width = image.width, height = image.height) => {
    if (!written.get(image)?.length) return;
    const matrix = pen.getTransform().translate(x, y).scale(width / image.width, height / image.height);
    on(pen.canvas).push(...on(image).map((each) => moved(each, matrix)));
  });
  after("clearRect", (pen) => written.delete(pen.canvas));
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  Object.defineProperty(HTMLCanvasElement.prototype, "width", {
    get,
    set(width) {
      set.call(this, width);
      written.delete(this);
    },
  });

  // Boxes.

  const within = (a, b, slack = SLACK) =>
    a.left >= b.left - slack && a.right <= b.right + slack && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSome = ({ left, top, right, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const quoted = (text) => `“${text.trim().slice(0, 40)}”`;
  const called = (element) => quoted(element.ariaLabel || element.textContent || element.outerHTML);

  /** One box a line, since a line that ends in an ellipsis has two. */
  const linesOf = (range) =>
    [...range.getClientRects()].filter((box, n, all) => box.width && !(all[n - 1]?.width && all[n - 1].top === box.top));

  function* lineage(element) {
    for (let at = element; at && at !== document.body; at = at.parentElement) yield [at, getComputedStyle(at)];
  }

  /** Whether it is meant for the eye. */
  function isShown(element) {
    if (element.closest(".unseen")) return false;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    return ![...lineage(element)].some(([, style]) => style.clipPath === "inset(50%)");
  }

  // The checks.

  function* sideways(root) {
    if (document.documentElement.scrollWidth > innerWidth) yield "the page scrolls sideways";
    for (const element of root.querySelectorAll(":not(input, textarea, select)")) {
      const scrolls = element.scrollWidth > element.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(element).overflowX);
      if (scrolls && isShown(element)) yield `${called(element)} scrolls sideways`;
    }
  }

  /** Each line of text that can be seen goes into `lines`, as the box of its letters. */
  function* pageText(root, isName, lines) {
    const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const [text, parent] = [node.data, node.parentElement];
      if (!text.trim() || parent.matches("option, textarea") || !isShown(parent)) continue;
      range.selectNodeContents(node);
      const rects = linesOf(range);
      const ancestors = [...lineage(parent)];
      for (const { left, right, top, height } of rects) {
        let box = { left, right, top: top + height * 0.25, bottom: top + height * 0.8 };
        let [scrolls, sticks] = [false, false];
        for (const [element, style] of ancestors) {
          const frame = element.getBoundingClientRect();
          if (/auto|scroll/.test(style.overflowY)) scrolls = true;
          else if ((style.overflowX !== "visible" || element.matches("button, .button")) && !scrolls) {
            const shortened = style.textOverflow === "ellipsis" && isName(text);
            if (!within(box, frame) && !shortened) yield `${quoted(text)} is cut`;
          }
          if (style.overflowX !== "visible") box = shared(box, frame);
          sticks ||= style.position === "sticky";
          if (style.position === "fixed") break;
        }
        if (!isSome(box)) continue;
        if (box.left < -SLACK || box.right > innerWidth + SLACK) yield `${quoted(text)} is cut`;
        if (!sticks) lines.push({ text, ...box }); // the page is meant to scroll under what sticks
      }
      for (const word of rects.length > 1 ? text.matchAll(/(?<![\p{L}\d/#=_-])\p{L}{2,20}(?![\p{L}\d/=_-])/gu) : []) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        if (linesOf(range).length > 1) yield `${quoted(word[0])} is broken`;
      }
    }
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    for (const select of [...root.querySelectorAll("select")].filter(isShown)) {
      const [{ font, paddingLeft, paddingRight, appearance }, text] = [getComputedStyle(select), select.selectedOptions[0]?.text ?? ""];
      pen.font = font;
      const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (appearance === "none" ? 0 : 16);
      if (pen.measureText(text).width > room + SLACK && !isName(text)) yield `${quoted(text)} is cut`;
    }
  }

  function* canvasText(root, isName, lines) {
    for (const canvas of [...root.querySelectorAll("canvas")].filter((each) => on(each).length && isShown(each))) {
      const frame = canvas.getBoundingClientRect();
      const matrix = new DOMMatrix().translate(frame.left, frame.top).scale(frame.width / canvas.width);
      const boxes = on(canvas).map((each) => moved(each, matrix));
      const isStage = canvas.matches(".stage > *"); // a picture may be cut from a table on purpose
      for (const box of boxes) {
        const [start, ...ends] = box.text.split("…");
        if (ends.length ? !isName(start) : isStage && !within(box, frame)) yield `${quoted(box.text)} is cut on the canvas`;
      }
      if (canvas.matches(".table .stage > *")) lines.push(...boxes);
      else yield* overprinted(boxes);
    }
  }

  function* overprinted(lines) {
    lines.sort((a, b) => a.top - b.top);
    for (const [place, a] of lines.entries()) {
      for (let next = place + 1; lines[next]?.top < a.bottom; next++) {
        const b = lines[next];
        const echo = a.text === b.text && within(a, b, 3); // the same again, as its shadow
        if (isSome(shared(a, b)) && !echo) yield `${quoted(a.text)} and ${quoted(b.text)} overprint`;
      }
    }
  }

  function* inView(root, wanted) {
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const stage = root.querySelector(".table .stage")?.getBoundingClientRect();
    for (const element of [...root.querySelectorAll(wanted)].filter(isShown)) {
      const box = element.getBoundingClientRect();
      // On the table, targets are grown to a finger's size, and a piece may stand on an offered tray.
      const isThing = element.matches(".stage *");
      const spots = isThing ? [[0.5, 0.5]] : [[0.5, 0.5], [0.2, 0.15], [0.8, 0.15], [0.2, 0.85], [0.8, 0.85]];
      const hits = spots.map(([x, y]) => document.elementFromPoint(box.left + x * box.width, box.top + y * box.height));
      if (hits.includes(null) || (!isThing && !within(box, screen))) yield `${called(element)} is out of view`;
      else if (!hits.every((hit) => element.contains(hit) || (isThing && hit.matches(".stage [data-offer], .stage [data-offer] *")))) {
        yield `${called(element)} is covered`;
      } else if (stage && !isThing && isSome(shared(box, stage))) yield `${called(element)} covers the table`;
    }
  }

  /** Until two frames have passed with no change to the page. */
  async function settled() {
    let quiet = 0;
    const observer = new MutationObserver(() => (quiet = 0));
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    await document.fonts.ready;
    while (quiet++ < 2) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    observer.disconnect();
    // A question's buttons take no touch for a moment, on purpose.
    const arming = document.getAnimations().filter(({ animationName }) => animationName === "arming");
    await Promise.allSettled(arming.map(({ finished }) => finished));
  }

  // The text changes with the window, as one change, so that the table is laid out only once.
  window.resizeText = (text) =>
    addEventListener("resize", () => (document.documentElement.style.fontSize = text), { once: true, capture: true });

  window.faults = async ({ layer, wanted, names }) => {
    await settled();
    const [root, lines] = [document.querySelector(layer), []];
    const isName = (start) => names.some((name) => name.startsWith(start.trim()));
    const checks = [sideways(root), pageText(root, isName, lines), canvasText(root, isName, lines), overprinted(lines), inView(root, wanted)];
    return [...new Set(checks.flatMap((check) => [...check]))];
  };
})();

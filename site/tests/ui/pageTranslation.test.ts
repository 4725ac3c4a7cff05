import { signal } from "@preact/signals";
import { type ComponentChildren, h, render } from "preact";
import { afterEach, describe, expect, test } from "vitest";
import { protectNamesAndNotation, WithNames } from "../../src/ui/names";
import { supportPageTranslation } from "../../src/ui/pageTranslation";

protectNamesAndNotation();

let root: HTMLElement;
let stop: () => void;
const settled = () => new Promise((resolve) => setTimeout(resolve));

function show(content: () => ComponentChildren) {
  root = document.body.appendChild(document.createElement("div"));
  stop = supportPageTranslation(root);
  render(h(content, {}), root);
}

afterEach(() => {
  stop();
  root.remove();
});

function font(text: string) {
  const outer = document.createElement("font");
  outer.appendChild(document.createElement("font")).append(text.toUpperCase());
  return outer;
}

function untranslated(node: Node = root): Text[] {
  if (node.nodeType === Node.TEXT_NODE) return /[a-z]/.test(node.nodeValue ?? "") ? [node as Text] : [];
  return node.nodeName === "BDI" ? [] : [...node.childNodes].flatMap((child) => untranslated(child));
}

// Each translates into capitals.
const TRANSLATORS: Record<string, (text: Text) => void> = {
  "replaces a text by <font>": (text) => text.replaceWith(font(text.data)),
  "inserts <font> and removes the text": (text) => {
    text.before(font(text.data));
    text.remove();
  },
  "replaces a text by a text": (text) => text.replaceWith(text.data.toUpperCase()),
};

describe.each(Object.entries(TRANSLATORS))("after a translator that %s", (_, translateText) => {
  async function translatePage() {
    untranslated().forEach(translateText);
    await settled();
  }

  test("a text goes on changing and being translated, and its neighbours stay translated", async () => {
    const mover = signal("Red");
    show(() => [h("h1", {}, "Title"), h("p", {}, mover.value, " to move")]);
    for (const next of ["Blue", "Green"]) {
      await translatePage();
      expect(root.textContent).toBe(`TITLE${mover.value.toUpperCase()} TO MOVE`);
      mover.value = next;
      await settled();
      expect(root.textContent).toBe(`TITLE${next} to move`);
    }
  });

  test("texts come, go, empty and give way to elements in the right order", async () => {
    const children = signal<ComponentChildren[]>(["a", null, "c"]);
    show(() => h("p", {}, ...children.value));
    const steps: [ComponentChildren[], string][] = [
      [["a", h("i", {}, "b"), "c"], "a<i>b</i>c"],
      [[null, h("i", {}, "b"), "c"], "<i>b</i>c"],
      [["d", "e", h("b", {}, "f")], "de<b>f</b>"],
      [["", "e", null], "e"],
    ];
    for (const [next, html] of steps) {
      await translatePage();
      children.value = next;
      await settled();
      // The text inside <i> does not change, and so stays translated.
      expect(root.innerHTML.toLowerCase().replace(/<\/?font>/g, "")).toBe(`<p>${html}</p>`);
    }
  });

  test("a signal that is a child itself stays live", async () => {
    const time = signal("one");
    show(() => h("p", {}, time));
    await translatePage();
    time.value = "two";
    await settled();
    expect(root.innerHTML).toBe("<p>two</p>");
  });
});

test("the original comes back when the translator takes its nodes away", async () => {
  show(() => h("p", {}, "Red to move"));
  const [text] = untranslated();
  const translated = font(text.data);
  text.replaceWith(translated);
  await settled();
  translated.replaceWith(text);
  await settled();
  expect(root.innerHTML).toBe("<p>Red to move</p>");
});

test("code that writes texts of its own into an element is left alone", async () => {
  show(() => h("p", {}));
  for (const text of ["1", "2", ""]) {
    root.children[0].textContent = text;
    await settled();
    expect(root.textContent).toBe(text);
  }
});

test("a name is set apart only where it is a word of its own, whatever signs it has", () => {
  show(() => h(WithNames, { text: "Ann (2) and Ann win to o", names: ["Ann", "Ann (2)", "o", ""] }));
  expect([...root.querySelectorAll("bdi")].map((name) => name.textContent)).toEqual(["Ann (2)", "Ann", "o"]);
  expect(root.textContent).toBe("Ann (2) and Ann win to o");
});

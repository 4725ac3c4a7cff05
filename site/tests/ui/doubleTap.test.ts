import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { guardAgainstDoubleTaps } from "../../src/ui/doubleTap";

// The page is a row of buttons, each 100 pixels wide. The shield covers what it would cover in a browser.
let row: HTMLElement;
let pressed: string[];
let stop: () => void;

function elementAt(x: number) {
  const shield = document.querySelector<HTMLElement>(".tap-shield");
  const along = shield ? x - Number.parseFloat(shield.style.left) : -1;
  if (shield && along >= 0 && along <= Number.parseFloat(shield.style.width)) return shield;
  return row.children[Math.floor(x / 100)] ?? row;
}

function send(type: string, x: number, init: PointerEventInit) {
  const event = new PointerEvent(type, { bubbles: true, cancelable: true, clientX: x, clientY: 0, ...init });
  elementAt(x).dispatchEvent(Object.defineProperty(event, "timeStamp", { value: performance.now() }));
}

function tap(x: number, { pointerType = "touch", detail = 1, meanwhile = () => {} } = {}) {
  send("pointerdown", x, { pointerType });
  meanwhile();
  for (const type of ["mousedown", "pointerup", "click"]) send(type, x, { pointerType, detail });
}

function show(html: string) {
  row.innerHTML = html;
}

const wait = (ms: number) => vi.advanceTimersByTime(ms);

beforeEach(() => {
  vi.useFakeTimers();
  pressed = [];
  row = document.createElement("div");
  row.onclick = ({ target }) => pressed.push((target as Element).textContent);
  document.body.replaceChildren(row);
  document.elementFromPoint = elementAt;
  stop = guardAgainstDoubleTaps();
});

afterEach(() => stop());

const CHANGES = {
  appears: () => show("<button>B</button>"),
  "slides in": () => row.firstElementChild?.remove(),
  "gets another label": () => row.firstElementChild?.replaceChildren("B"),
};

for (const [name, change] of Object.entries(CHANGES)) {
  test.each([0, 100, 400])(
    `a control that ${name} ignores a tap %i ms after the first, and takes a later one`,
    (ms) => {
      show("<button>A</button><button>B</button>");
      tap(50);
      change();
      wait(ms);
      tap(60);
      expect(pressed).toEqual(["A"]);
      wait(600 - ms);
      tap(60);
      expect(pressed).toEqual(["A", "B"]);
    },
  );
}

test("repeated presses of one button all count, and so does a quick one on its neighbour", () => {
  show("<button>A</button><button>B</button>");
  for (const [index, x] of [95, 95, 95, 105].entries()) {
    tap(x, { detail: index + 1 });
    wait(80);
  }
  expect(pressed).toEqual(["A", "A", "A", "B"]);
});

test("a new control takes a press elsewhere, and a key, at once", () => {
  show("<button>A</button>");
  tap(10);
  show("<button>B</button>");
  wait(20);
  tap(10);
  send("click", 90, { detail: 0 });
  tap(90);
  expect(pressed).toEqual(["A", "B", "B"]);
});

test("a button that concludes something counts once, even before it has had an effect", () => {
  show('<button class="primary">Rematch</button>');
  tap(50);
  wait(400);
  tap(50);
  expect(pressed).toEqual(["Rematch"]);
});

test("a control that arrives while the second tap is down ignores it", () => {
  show("<button>A</button>");
  tap(50);
  wait(200);
  tap(50, { meanwhile: CHANGES.appears });
  expect(pressed).toEqual(["A"]);
});

test("a second tap that stays down until the shield is gone is still ignored", () => {
  show("<button>A</button>");
  tap(50);
  CHANGES.appears();
  wait(500);
  tap(50, { meanwhile: () => void wait(200) });
  expect(pressed).toEqual(["A"]);
});

test("a double click counts as one however slow the system lets it be", () => {
  show("<button>A</button>");
  tap(50, { pointerType: "mouse" });
  CHANGES.appears();
  wait(900);
  tap(50, { pointerType: "mouse", detail: 2 });
  expect(pressed).toEqual(["A"]);
});

// The keyboard: a cursor that walks over the cells.

import type { Signal } from "@preact/signals";
import { letterOf } from "../../platform/keys";
import type { Camera } from "./camera";
import { boundsOf, cellAt, clampToBox, type Point, pointOf } from "./geometry";
import { chooseCell, type Monky5Props } from "./selection";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM = 1.25;

export function handleKey(
  event: KeyboardEvent,
  props: Monky5Props,
  cursor: Signal<string | null>,
  camera: Camera,
): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { view, entry } = props;
  const here = cursor.value ?? entry?.cell ?? view.board.last.at(-1)?.cell ?? "0,0";
  const goTo = (cell: string) => {
    cursor.value = cell;
    camera.reveal(pointOf(cell));
  };
  const confirm = () => {
    if (entry?.offers.length && !(entry.cell && cursor.value)) props.play((now) => now.offers[0]?.move);
    else if (cursor.value) chooseCell(props, here, true);
    else goTo(here);
  };
  const arrow = ARROWS[event.key];
  if (arrow) {
    const [x, y] = pointOf(here);
    goTo(cellAt(clampToBox(boundsOf(view.board.open), [x + arrow[0], y + arrow[1]])));
  } else if (letterOf(event) === "n") {
    const marked = (entry?.landings.length ? entry.landings : entry?.liftable) ?? view.board.open;
    const at = marked.indexOf(here);
    goTo(marked.at(event.shiftKey ? Math.max(0, at) - 1 : (at + 1) % marked.length) ?? here);
  } else if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) confirm();
  } else if (event.key === "Escape" || event.key === "Backspace") props.pick(() => []);
  else if (event.key === "+" || event.key === "=") camera.zoom(ZOOM);
  else if (event.key === "-") camera.zoom(1 / ZOOM);
  else if (event.key === "0" || event.code === "Digit0") camera.follow();
  else return;
  event.preventDefault();
}

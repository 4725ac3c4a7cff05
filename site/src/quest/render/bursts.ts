// The particles that go with each event.

import type { TickEventKind } from "../../engine/generated/quest";
import type { Rgb } from "../art/pixels";
import type { Burst } from "./particles";

const WHITE = 0xfffaf0;
const PINK = [0xff9ed2, 0xe8489f, WHITE];
const FUR = [0xff8f35, WHITE];
const MAGIC = [0x9a63ff, 0x5fe6ff, 0xffe066, WHITE];

/** `down` is 1, or -1 while gravity is flipped. */
export function burstsOf(kind: TickEventKind | "step", dust: Rgb, down: number): Burst[] {
  const puff = { colours: [dust, WHITE], size: 2, height: 0.2, gravity: -0.015 * down };
  const rubble = { colours: [dust], size: 3, gravity: 0.16 * down };
  switch (kind) {
    case "step":
      return [{ ...puff, count: 1, speed: 0.3, life: 20, gravity: -0.03 * down }];
    case "jump":
    case "push":
    case "shot":
      return [{ ...puff, count: 5, speed: 0.7, life: 20 }];
    case "land":
    case "thud":
      return [{ ...puff, count: 8, speed: 1.2, life: 22, size: 3 }];
    case "spring":
    case "stomp":
      return [{ count: 8, colours: [0xffe066, WHITE], speed: 1.3, life: 16, size: 3, ring: true }];
    case "gem":
      return [
        { count: 12, colours: [WHITE], speed: 1.5, life: 16, size: 2, ring: true },
        { count: 14, colours: PINK, speed: 1.6, life: 42, size: 3, gravity: 0.03 },
      ];
    case "checkpoint":
      return [
        { count: 16, colours: [0x35dcc5, 0xffe066, WHITE], speed: 1.4, life: 46, size: 2, gravity: -0.04 * down },
      ];
    case "portal":
      return [
        { count: 24, colours: MAGIC, speed: 2.6, life: 34, size: 3, ring: true },
        { count: 40, colours: MAGIC, speed: 3, life: 80, size: 3, gravity: 0.02 },
      ];
    case "fail":
      return [{ count: 10, colours: FUR, speed: 1.9, life: 24, size: 5, ring: true }];
    case "return":
      return [{ count: 10, colours: FUR, speed: 1, life: 14, size: 2, ring: true }];
    case "switch":
    case "timer":
      return [{ count: 8, colours: [0xffe066, WHITE], speed: 1.2, life: 20, size: 2, gravity: -0.05 * down }];
    case "shake":
      return [{ ...rubble, count: 3, speed: 0.4, life: 26, size: 1 }];
    case "crumble":
      return [{ ...rubble, count: 7, speed: 0.7, life: 36 }];
    case "flip":
      return [{ count: 14, colours: [0x6ef0ff, WHITE], speed: 1.8, life: 20, size: 2, ring: true }];
    case "secret":
      return [{ count: 24, colours: [0xffe066, WHITE], speed: 2, life: 56, size: 2 }];
    case "on":
    case "off":
    case "regrow":
      return [];
  }
}

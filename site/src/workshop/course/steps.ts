// The course's five bots, each with the opponent that it is tried against. tests/workshop/test_course.py plays them.

import type { BuiltIn } from "../../engine/generated/workshop";
import anyRide from "./steps/any_ride.py?raw";
import headStart from "./steps/head_start.py?raw";
import reply from "./steps/reply.py?raw";
import room from "./steps/room.py?raw";
import territory from "./steps/territory.py?raw";

export const COURSE_GAME = "monotron";

export const STEPS = [
  { id: "anyRide", code: anyRide, opponent: "random" },
  { id: "room", code: room, opponent: "random" },
  { id: "territory", code: territory, opponent: "level1" },
  { id: "headStart", code: headStart, opponent: "greedy" },
  { id: "reply", code: reply, opponent: "level2" },
] as const satisfies readonly { id: string; code: string; opponent: BuiltIn }[];

export { QUEST_TICKS_PER_SECOND as TICKS_PER_SECOND } from "../engine/generated/constants";
export { timeText } from "../game/timeText";

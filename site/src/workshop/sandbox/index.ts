// Other people's Python, kept away from the page and from each other. docs/workshop.md says what is promised.

export { checkBot, type Played, type Player, type Printed, playGame } from "./playGame";
export { keepSandboxReady, sandboxLoading } from "./pool";

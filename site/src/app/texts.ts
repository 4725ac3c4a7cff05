// Boards that were written against the first release import `say` from here.

export { say } from "../platform/texts";

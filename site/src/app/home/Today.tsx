import { useLazy } from "../../ui/lazy";

const loadCard = () => import("../../puzzles/DailyCard");

/** Today's four and the streak. The card's room is kept while it loads, so that nothing moves under a finger. */
export function Today() {
  const DailyCard = useLazy(loadCard);
  return <div class="today">{DailyCard && <DailyCard />}</div>;
}

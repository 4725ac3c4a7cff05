import { useEffect } from "preact/hooks";
import { report } from "../../ui/report";
import { useEntering } from "./entering";
import { plan } from "./plan";
import { Results } from "./Results";
import { Roster } from "./Roster";
import { contest, restoreTournament } from "./running";
import "./tournament.css";

export function TournamentScreen() {
  useEffect(() => void restoreTournament().catch(report), []);
  useEntering();
  if (contest.value) return <Results key={contest.value.start.seed} contest={contest.value} />;
  return plan.value ? <Roster plan={plan.value} /> : null;
}

import { forward } from "../../platform/router";
import { texts } from "../../platform/texts";
import { useTitle } from "../../ui/Page";
import { MAP } from "../routes";
import { Cutscene, type SceneName } from "./Cutscene";

const t = texts("quest.storyScreen");

/** The opening or the ending, seen again from the map. */
export function StoryScreen({ name }: { name: SceneName }) {
  useTitle(`${t(name)} · Monad Quest`);
  return (
    <main class="quest-play" tabIndex={-1}>
      <h1 class="visually-hidden">{t(name)}</h1>
      <Cutscene name={name} onEnd={() => forward(MAP)} />
    </main>
  );
}

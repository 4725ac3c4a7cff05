import { useEffect, useRef } from "preact/hooks";
import type { Reaction, ReactionEvent } from "../engine/generated/table";
import { notify } from "../platform/notices";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { nameOf } from "./presence";

const t = texts("online.reactions");

const SIGNS: Record<Reaction, string> = {
  hello: "👋",
  nice: "👏",
  oops: "😅",
  thinking: "🤔",
  thanks: "🙏",
  good_game: "🤝",
};

export function ReactionPanel({ react, onClose }: { react: (reaction: Reaction) => void; onClose: () => void }) {
  return (
    <Panel title={t("title")} onClose={onClose}>
      <div class="reactions">
        {(Object.keys(SIGNS) as Reaction[]).map((reaction) => (
          <button key={reaction} type="button" onClick={() => react(reaction)}>
            <span aria-hidden="true">{SIGNS[reaction]}</span>
            {t(reaction)}
          </button>
        ))}
      </div>
    </Panel>
  );
}

/** Shows each reaction once. */
export function useReactions(reactions: readonly ReactionEvent[] = []): void {
  const last = useRef(0);
  useEffect(() => {
    const fresh = reactions.filter(({ id }) => id > last.current);
    if (!fresh.length) return;
    last.current = Math.max(...fresh.map(({ id }) => id));
    notify(fresh.map((event) => `${nameOf(event)}: ${SIGNS[event.reaction]} ${t(event.reaction)}`).join(" · "));
  }, [reactions]);
}

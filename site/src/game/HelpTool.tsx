import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../platform/texts";
import { Confirm } from "./Confirm";
import type { AnySession } from "./Session";
import { Tool } from "./Tool";

const t = texts("game.unrate");

type Props = ComponentProps<typeof Tool> & { session: AnySession; help: "hint" | "undo" };

/** A tool that makes a rated game unrated, and says so first. */
export function HelpTool({ session, help, onClick, ...tool }: Props) {
  const [asking, setAsking] = useState(false);
  const rated = session.view.value?.rated;
  if (asking && !rated) setAsking(false);
  const run = () => session.attempt({ kind: "unrate" }).then(onClick);
  return (
    <>
      <Tool {...tool} onClick={rated ? () => setAsking(true) : onClick} />
      {asking && (
        <Confirm
          title={t("title")}
          text={t(help)}
          choices={[{ label: t(`${help}Yes`), run }]}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

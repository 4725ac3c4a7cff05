import { texts } from "../../platform/texts";

const t = texts("quest.keyLegend");

export function KeyLegend({ covers }: { covers?: "bottom" }) {
  const uses = { run: ["←", "→"], jump: ["↑", t("space")], crouch: ["↓"], reset: ["R"], pause: ["Esc"] };
  return (
    <ul class="quest-legend" data-covers={covers}>
      {Object.entries(uses).map(([use, keys]) => (
        <li key={use}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}{" "}
          {t(use as keyof typeof uses)}
        </li>
      ))}
    </ul>
  );
}

import { texts } from "../../platform/texts";

const t = texts("progress.graph");

/** So that one result does not look like a landslide. */
const LEAST_SPAN = 300;
const MOST_LINES = 5;

interface Props {
  /** The rating after so many results. */
  points: readonly (readonly [number, number])[];
  /** The rating of each level. Without any, the lines stand at round numbers. */
  bots: readonly number[];
}

export function RatingGraph({ points, bots }: Props) {
  const values = points.map(([, value]) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const [count = 1, now = 0] = points.at(-1) ?? [];
  // The next level up is always in the picture.
  const aim = Math.max(highest, bots.find((value) => value > now) ?? 0);
  const span = 1.3 * Math.max(LEAST_SPAN, aim - lowest);
  const top = (aim + lowest + span) / 2;
  const down = (value: number) => (100 * (top - value)) / span;
  const lines = bots.length
    ? bots.map((value, level) => ({ value, label: t("level", { n: level + 1, rating: String(value) }) }))
    : roundNumbers(top, span).map((value) => ({ value, label: String(value) }));
  const summary = { n: count, first: String(values[0]), now: String(now), low: String(lowest), high: String(highest) };
  return (
    <div class="rating-graph" role="img" aria-label={t("summary", summary)}>
      {lines
        .filter(({ value }) => down(value) > 6 && down(value) < 94)
        .map(({ value, label }) => (
          <small key={label} style={{ top: `${down(value)}%` }}>
            {label}
          </small>
        ))}
      <div>
        <svg viewBox={`0 0 ${count} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points.map(([number, value]) => `${number},${down(value).toFixed(1)}`).join(" ")} />
        </svg>
        <i style={{ top: `${down(now)}%` }} />
      </div>
    </div>
  );
}

function roundNumbers(top: number, span: number): number[] {
  const step = 100 * Math.ceil(span / MOST_LINES / 100);
  return Array.from({ length: MOST_LINES }, (_, index) => step * (Math.floor(top / step) - index));
}

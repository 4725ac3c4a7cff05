import { useMemo } from "preact/hooks";
import { Optimistic } from "./optimistic";

interface Option {
  value: string;
  label: string;
}

interface Props<O> {
  label: string;
  value: string;
  options: readonly O[];
  /** If it gives a promise, the choice stays on show until that is settled. */
  onChange: (option: O) => Promise<void> | void;
}

export function Select<O extends Option>({ label, value, options, onChange }: Props<O>) {
  const optimistic = useMemo(() => new Optimistic<string>(), []);
  return (
    <select
      aria-label={label}
      value={optimistic.or(value)}
      onChange={(event) => {
        const option = options[event.currentTarget.selectedIndex];
        if (option) optimistic.set(option.value, onChange(option));
      }}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

import { Icon, type IconName } from "../ui/Icon";

interface ToolProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  off?: boolean;
  /** A double tap is one press, however long the first takes to show. */
  once?: boolean;
}

export function Tool({ icon, label, onClick, off, once }: ToolProps) {
  return (
    <button type="button" class="ghost" aria-disabled={off} data-single-use={once} onClick={off ? undefined : onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

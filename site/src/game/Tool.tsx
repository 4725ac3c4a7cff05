import { Icon, type IconName } from "../ui/Icon";

interface ToolProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  off?: boolean;
}

export function Tool({ icon, label, onClick, off }: ToolProps) {
  return (
    <button type="button" class="ghost" aria-disabled={off} onClick={off ? undefined : onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

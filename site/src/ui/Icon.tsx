// Line icons on a grid of 24.

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M6 5l7 7-7 7M18 5v14",
  up: "M12 20V5M6 11l6-6 6 6",
  down: "M12 4v15M6 13l6 6 6-6",
  left: "M20 12H5M11 6l-6 6 6 6",
  right: "M4 12h15M13 6l6 6-6 6",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  globe: "M3 12a9 9 0 1018 0 9 9 0 00-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 6",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 106 0 3 3 0 00-6 0M5 17a3 3 0 106 0 3 3 0 00-6 0",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M15.5 9h.01",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  open: "M3 6h6l2 2h10v11H3z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  bolt: "M13 2L5 14h6l-1 8 9-12h-6z",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 4",
  person: "M8 8a4 4 0 108 0 4 4 0 00-8 0M4 21c1-8 15-8 16 0",
  bot: "M5 9h14v11H5zM12 9V4M9.5 13.5v1M14.5 13.5v1M2 13v3M22 13v3",
  link: "M9 15l6-6M11 6l1-1a4.5 4.5 0 017 7l-1 1M13 18l-1 1a4.5 4.5 0 01-7-7l1-1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 106 0 3 3 0 00-6 0",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M8 15l4-6 3 3 5-6",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  smile: "M3 12a9 9 0 1018 0 9 9 0 00-18 0M8 14c2 3 6 3 8 0M9 9.5v.5M15 9.5v.5",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  box: "M4 6h16v12H4z",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M10 10h4v4h-4z",
  keyboard: "M2.5 6h19v12h-19zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14.5h8",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** A button that cannot be used keeps the focus, which a disabled one would drop. */
  off?: boolean;
  class?: string;
}

export function IconButton({ icon, label, onClick, off, class: className = "ghost" }: IconButtonProps) {
  return (
    <button
      type="button"
      class={`square ${className}`}
      aria-label={label}
      title={label}
      aria-disabled={off}
      onClick={off ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

import type { JSX } from "preact";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

/** Strokes on a 24×24 square. */
const PATHS = {
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.7a2.5 2.5 0 1 1 3.6 2.2q-1.1.6-1.1 1.6M12 16.8v.1",
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  options: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  restart: "M5 9.5A7.6 7.6 0 1 1 4.8 14.5M4.5 4.5v5h5",
  exit: "M10 4.5H5v15h5M10 12h10m-4-4 4 4-4 4",
  history: "M12 3a9 9 0 1 0 .01 0M12 7.5V12l3 2",
  bin: "M5 7h14M10 4h4M7 7l.8 13h8.4L17 7M10.5 11v5.5m3-5.5v5.5",
  speech: "M4.5 5.5h15v10h-8L7.5 19v-3.5h-3z",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 20q0-5.5 7.5-5.5t7.5 5.5",
  pencil: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5z",
  close: "M6.5 6.5l11 11m0-11-11 11",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" data-icon={name} aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

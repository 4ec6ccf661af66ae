// The large links of a screen that only leads to others.
import "./ways.css";
import type { JSX } from "preact";

interface WayProps {
  /** Strokes on a 48×48 square. */
  readonly picture: string;
  readonly title: string;
  readonly text: string;
}

export function WayTo({ path, ...way }: WayProps & { path: string }): JSX.Element {
  return (
    <li>
      <a class="way" href={`#/${path}`}>
        <Way {...way} />
      </a>
    </li>
  );
}

export function Way({ picture, title, text }: WayProps): JSX.Element {
  return (
    <>
      <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
        <path d={picture} />
      </svg>
      <b>{title}</b> <span class="muted">{text}</span>
    </>
  );
}

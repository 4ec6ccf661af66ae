import type { ComponentChildren, JSX } from "preact";
import { Frame } from "./frame.tsx";

/** A screen that explains why there is nothing to play here, and leads back. */
export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <Frame title={title}>
      <div class="card lone">
        <p role="alert">{children}</p>
        <a class="button primary" href="#/">
          Go to the menu
        </a>
      </div>
    </Frame>
  );
}

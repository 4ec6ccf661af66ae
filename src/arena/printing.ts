import colors from "picocolors";
import { widthOf, wrapped } from "../text/width.ts";

export const WIDTH = 78;

/** Ways to mark text, which leave it as it is where there is no colour. */
export type Paints = Readonly<Record<"bold" | "dim" | "cyan" | "red" | "green", (text: string) => string>>;

export function paintsForOutput(): Paints {
  return colors.createColors(process.stdout.isTTY === true && process.stdout.hasColors());
}

export function heading(title: string, note: string, paints: Paints): string {
  const end = note && ` ${note}`;
  return `${paints.bold(title)} ${paints.dim("─".repeat(WIDTH - widthOf(title) - end.length - 1))}${end}`;
}

export function paragraph(text: string, indent: string): string[] {
  return wrapped(text, WIDTH - indent.length).map((line) => indent + line);
}

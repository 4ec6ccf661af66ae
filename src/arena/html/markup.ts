/** HTML in which a name or a bot's output can only ever be text. */
import { createHash } from "node:crypto";
import { STYLE } from "./style.ts";

class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** A tag for templates. It escapes every value that did not itself come from such a template. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, at) => part + sourceOf(values[at])).join(""));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return `${content}`.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A whole page that needs no other file, and may load none. Only the given script can run. */
export function pageOf(title: string, body: Markup, script = ""): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<main>${body}</main>
${script && html`<script>${new Markup(script)}</script>`}
</html>
`.source;
}

/** Content that may be wider or taller than its place, and can be scrolled by keyboard too. */
export function scrolling(label: string, content: Markup): Markup {
  return html`<div class="scrolling" role="region" aria-label="${label}" tabindex="0">${content}</div>`;
}

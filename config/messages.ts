/**
 * Moves the page's text out of its code, into packs of compiled messages for each language. The `first` pack
 * serves the menu and Battleship, and each area has one for the rest. src/web/app/translator.ts loads them.
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { normalizePath, type Plugin } from "vite";
import {
  areaOf,
  catalogueFile,
  catalogueFiles,
  keyOf,
  readCatalogue,
} from "../scripts/messages/catalogues.ts";
import { type Message, readSources, type Source } from "../scripts/messages/sources.ts";
import { flawIn } from "../scripts/messages/syntax.ts";
import { LANGUAGE_TAGS } from "../src/web/app/languages.ts";

/** What a first game of Battleship loads, along with all that these import. */
export const FIRST_PLAY = /src[\\/]web[\\/](main|games.\w+.card)\.tsx$/;
const TRANSLATOR = "src/web/app/translator.ts";
/** Marks an id until the bundler has dropped what is unused. */
const MARKED_ID = /(["'`])message:(\w+)\1/g;

interface Packed {
  readonly id: string;
  readonly pack: string;
  readonly area: string;
  readonly message: Message;
}

export function messagePacks(): Plugin {
  let packs = new Packs(readSources());
  const used = new Set<string>();
  return {
    name: "message-packs",
    enforce: "pre",
    config: () => ({ define: { "import.meta.env.MESSAGES_VERSION": JSON.stringify(packs.version()) } }),
    transform: (_code, id) => packs.rewrite(normalizePath(relative(".", id))),
    renderChunk: (code) =>
      code.replace(MARKED_ID, (_marked, _quote, id: string) => {
        used.add(id);
        return `"${id}"`;
      }),
    generateBundle() {
      const version = packs.version();
      for (const [name, source] of packs.files((id) => (used.has(id) ? id : undefined))) {
        this.emitFile({ type: "asset", fileName: `assets/messages/${name}-${version}.json`, source });
      }
    },
    configureServer(server) {
      server.middlewares.use("/assets/messages/", (request, response) => {
        response.end(packs.files((id) => `message:${id}`).get(request.url?.slice(1, -14) ?? ""));
      });
    },
    handleHotUpdate({ file, server }) {
      if (!/\.tsx?$/.test(file)) return;
      packs = new Packs(readSources());
      server.moduleGraph.invalidateAll();
    },
  };
}

class Packs {
  private readonly sources: Map<string, Source>;
  private readonly first = new Set<string>();
  private readonly packed = new Map<string, Packed>();

  constructor(sources: readonly Source[]) {
    this.sources = new Map(sources.map((source) => [source.path, source]));
    for (const { path } of sources) if (FIRST_PLAY.test(path)) this.first.add(path);
    for (const path of this.first)
      for (const other of this.sources.get(path)?.imports ?? []) this.first.add(other);
    // The first pack takes the shortest ids.
    for (const { path, messages } of sources.toSorted(
      (a, b) => +this.first.has(b.path) - +this.first.has(a.path),
    )) {
      for (const message of messages) this.packedAs(path, message);
    }
  }

  /** Changes whenever any pack may have, so that packs can be cached for ever. */
  version(): string {
    const hash = createHash("sha256");
    for (const text of [...this.sources.values()].map(({ code }) => code)) hash.update(text);
    for (const file of LANGUAGE_TAGS.flatMap(catalogueFiles)) hash.update(readFileSync(file));
    return hash.digest("hex").slice(0, 8);
  }

  /** A file's code with an id for each message, asking for its packs and waiting for those of what it loads. */
  rewrite(path: string): string | undefined {
    const source = this.sources.get(path);
    if (!source) return undefined;
    const { code, messages, dynamicImports, translatesReasons } = source;
    const edits = [
      ...messages.map((message) => ({
        ...message.span,
        text: `"message:${this.packedAs(path, message).id}"`,
      })),
      ...dynamicImports.map((span) => ({
        ...span,
        text: `withMessages(${code.slice(span.start, span.end)})`,
      })),
    ];
    const edited = edits
      .sort((one, other) => other.start - one.start)
      .reduce((whole, { start, end, text }) => whole.slice(0, start) + text + whole.slice(end), code);
    const needed = [
      ...(messages.length > 0 && !this.first.has(path) ? [areaOf(path)] : []),
      ...(translatesReasons ? ["refusals"] : []),
    ];
    if (needed.length + dynamicImports.length === 0) return edited;
    const from = JSON.stringify(normalizePath(resolve(TRANSLATOR)));
    const calls = needed.map((pack) => `needPack("${pack}");`).join("");
    return `import { needPack, withMessages } from ${from};${edited}\n${calls}`;
  }

  /**
   * The JSON of each `LANGUAGE.PACK`. English stands in for a translation that is missing or flawed.
   * @param shippedId The id that the code asks by, or none for a message that it never uses.
   */
  files(shippedId: (id: string) => string | undefined): Map<string, string> {
    const files = new Map<string, string>();
    const all = [...this.packed.values()];
    const areas = [...new Set(all.map(({ area }) => area))];
    for (const language of LANGUAGE_TAGS) {
      const catalogues = new Map(areas.map((area) => [area, readCatalogue(catalogueFile(language, area))]));
      const contents = new Map(
        ["first", "refusals", ...areas].map((pack) => [pack, new Map<string, unknown>()]),
      );
      for (const { id, pack, area, message } of all) {
        const translation = catalogues.get(area)?.get(keyOf(message));
        const isUsable = translation && !flawIn(translation, message.text, language);
        const tokens = compileMessageOrThrow(isUsable ? translation : message.text);
        const compiled = tokens.every((token) => typeof token === "string") ? tokens.join("") : tokens;
        const shipped = shippedId(id);
        if (shipped) contents.get(pack)?.set(shipped, compiled);
        if (message.isRefusal && message.context) contents.get("refusals")?.set(message.context, compiled);
      }
      for (const [pack, content] of contents) {
        const byId = Object.fromEntries(content);
        // The first pack's ids count from 0, so a list holds it without spelling them out.
        files.set(`${language}.${pack}`, JSON.stringify(pack === "first" ? Object.assign([], byId) : byId));
      }
    }
    return files;
  }

  private packedAs(path: string, message: Message): Packed {
    const area = areaOf(path);
    const pack = this.first.has(path) ? "first" : area;
    const key = [pack, area, keyOf(message)].join();
    const packed = this.packed.get(key) ?? { id: String(this.packed.size), pack, area, message };
    this.packed.set(key, packed);
    return packed;
  }
}

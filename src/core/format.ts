import * as v from "valibot";
import { type Refusal, type Result, refuse } from "./result.ts";
import { conform, parseJson, type Schema, wholeNumber } from "./schema.ts";

/** The limit on anything that Flotilla opens. The longest real game is a tenth of it. */
export const LARGEST_FILE_BYTES = 1_000_000;

export function tooLarge(largestBytes = LARGEST_FILE_BYTES): Refusal {
  return refuse("too-large", "It is larger than the limit of {megabytes} MB.", {
    megabytes: largestBytes / 1_000_000,
  });
}

/** How one kind of value is kept as text. */
export interface Format<Value> {
  /** What a player would call it, as in "your saved game". */
  readonly label: string;
  /** The value that a text holds, or why it cannot be read. */
  parse(text: string): Result<Value>;
  /** The text that `parse` reads back as this value. */
  make(value: Value): string;
}

const headerSchema = v.object({ format: v.string(), version: wholeNumber(1) });

/** JSON that says what it is and which version, so that a later release knows how to read it. */
export class JsonFormat<Value extends object> implements Format<Value> {
  constructor(
    readonly label: string,
    private readonly header: { readonly format: string; readonly version: number },
    private readonly schema: Schema<Value>,
    private readonly largestBytes = LARGEST_FILE_BYTES,
  ) {}

  parse(text: string): Result<Value> {
    if (text.length > this.largestBytes) return tooLarge(this.largestBytes);
    const json = parseJson(text);
    if (!json.ok)
      return text.trim() === ""
        ? json
        : refuse("damaged-file", "It is damaged, or was not saved by Flotilla.");
    const header = conform(headerSchema, json.value);
    if (!header.ok || header.value.format !== this.header.format) {
      return refuse("other-format", "It is not in Flotilla's format for {englishLabel}.", {
        englishLabel: this.label,
      });
    }
    if (header.value.version > this.header.version)
      return refuse("newer-version", "It comes from a newer version of Flotilla.");
    return conform(this.schema, json.value);
  }

  /** A field a line, and an item a line within lists, so that people can read it and diffs stay small. */
  make(value: Value): string {
    const fields = Object.entries({ ...this.header, ...value })
      .filter(([, content]) => content !== undefined)
      .map(([name, content]) => `  ${JSON.stringify(name)}: ${makeField(content)}`);
    return `{\n${fields.join(",\n")}\n}\n`;
  }
}

function makeField(content: unknown): string {
  if (!Array.isArray(content) || content.length === 0) return JSON.stringify(content);
  return `[\n${content.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`;
}

/** A format for values that are stored as another format's values. */
export function storedAs<Value, Stored>(
  format: Format<Stored>,
  open: (stored: Stored) => Result<Value>,
  store: (value: Value) => Stored,
): Format<Value> {
  return {
    label: format.label,
    parse(text) {
      const stored = format.parse(text);
      return stored.ok ? open(stored.value) : stored;
    },
    make: (value) => format.make(store(value)),
  };
}

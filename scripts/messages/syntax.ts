/** What a message holds besides words, and whether a translation holds the same. */
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

interface Placeholder {
  readonly name: string;
  readonly type?: string;
  readonly choices: readonly string[];
}

/** Each `{value}` and `<tag>` once, in order of name. Throws if the text is not a valid message. */
export function placeholdersOf(text: string): string[] {
  const values = placeholdersIn(compileMessageOrThrow(text)).map(({ name }) => `{${name}}`);
  const tags = [...text.matchAll(/<(\w+)>.*?<\/\1>/g)].map(([, name]) => `<${name}>`);
  return [...new Set([...values, ...tags])].sort();
}

/** What is wrong with a translation, if anything. */
export function flawIn(translation: string, english: string, language: string): string | undefined {
  let used: Placeholder[];
  try {
    used = placeholdersIn(compileMessageOrThrow(translation));
  } catch (error) {
    return `is not a valid message: ${(error as Error).message.split("\n")[0]}`;
  }
  const [has, needs] = [required(translation), required(english)];
  if (has !== needs) return `has the placeholders [${has}] in place of [${needs}]`;
  const original = placeholdersIn(compileMessageOrThrow(english));
  for (const { name, type, choices } of used) {
    const lacking = choicesNeeded(name, type, original, language).find((key) => !choices.includes(key));
    if (lacking) return `has no choice "${lacking}" for {${name}}`;
  }
  return undefined;
}

/** A value such as `{englishLabel}` exists only in English, so a translation may leave it out. */
function required(text: string): string {
  return placeholdersOf(text)
    .filter((placeholder) => !placeholder.startsWith("{english"))
    .join(" ");
}

function choicesNeeded(
  name: string,
  type: string | undefined,
  original: Placeholder[],
  tag: string,
): string[] {
  if (type === "select") {
    return original.find((other) => other.name === name && other.type === type)?.choices.slice() ?? ["other"];
  }
  if (type !== "plural") return type === "selectordinal" ? ["other"] : [];
  // Spanish, French and Portuguese have a form for millions too, which no game needs.
  const rules = new Intl.PluralRules(tag);
  return [...Array.from({ length: 30 }, (_, count) => rules.select(count)), "other"];
}

function placeholdersIn(message: CompiledMessage): Placeholder[] {
  return message.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, type, format] = token;
    const { offset: _, ...choices } = (typeof format === "object" ? format : {}) as Record<
      string,
      CompiledMessage
    >;
    return [{ name, type, choices: Object.keys(choices) }, ...Object.values(choices).flatMap(placeholdersIn)];
  });
}

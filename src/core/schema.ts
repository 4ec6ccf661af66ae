import * as v from "valibot";
import { DIRECTIONS } from "./grid.ts";
import { accept, type Result, refuse } from "./result.ts";
import { printable } from "./text.ts";

/** The shape that data from outside must have before the program trusts it. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function boundedText(longest: number): Schema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

/** Text from a file or a server, made safe for a terminal. */
export function printableText(longest: number): Schema<string> {
  return v.pipe(boundedText(longest), v.transform(printable));
}

export function boundedList<Item>(item: Schema<Item>, longest: number): Schema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(longest));
}

export const cellSchema = v.object({ row: wholeNumber(0, 999), column: wholeNumber(0, 999) });
export const directionSchema = v.picklist(DIRECTIONS);

/** Checks data against a schema. A refusal names the first field that is wrong, and any limit that it breaks. */
export function conform<Value>(schema: Schema<Value>, data: unknown): Result<Value> {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (checked.success) return accept(checked.output);
  const [issue] = checked.issues;
  const field = printable(v.getDotPath(issue) ?? "");
  if (!field) return refuse("wrong-form", "It does not have the right form.");
  const values = { field, limit: String(issue.requirement) };
  if (issue.type === "max_value")
    return refuse("field-too-high", "Its field {field} may be at most {limit}.", values);
  if (issue.type === "min_value")
    return refuse("field-too-low", "Its field {field} must be at least {limit}.", values);
  if (issue.type === "max_length")
    return refuse("field-too-long", "Its field {field} is longer than the limit of {limit}.", values);
  return refuse("wrong-field", "Its field {field} is missing or wrong.", { field });
}

export function parseJson(text: string): Result<unknown> {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return accept(JSON.parse(text.trim()));
  } catch {
    return text.trim() === ""
      ? refuse("empty", "It is empty.")
      : refuse("not-json", "It is damaged, or is not JSON.");
  }
}

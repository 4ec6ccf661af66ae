import type { Format } from "../../core/format.ts";

/** A value that is stored under a name of its own, and that a backup carries. */
export interface Document<Value = unknown> {
  readonly name: string;
  readonly format: Format<Value>;
  /** Its value until one is stored. */
  readonly initial: Value;
  /** What is here, together with a backup's value. Merging the same backup again changes nothing. */
  merge(ours: Value, theirs: Value): Value;
}

/** The `merge` of a choice, such as a theme: the one that was made on this device stands. */
export function keepOurs<Value>(ours: Value): Value {
  return ours;
}

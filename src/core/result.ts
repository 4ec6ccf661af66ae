import { t, type Values } from "./messages.ts";

/** A "no", with a reason that is fit to show a player. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  /** Names the kind of refusal, for a program to test or to put in its own words. */
  readonly code?: string;
  /** What the reason mentions, by name: a square, a ship, a limit. */
  readonly values?: Readonly<Record<string, string | number>>;
}

/** A value or a refusal. Bad input is an everyday event, so it is returned and never thrown. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** A refusal with a code, whose reason is a message as `t` takes it. A code has one message. */
export function refuse(code: string, message: string, values: Values = {}): Refusal {
  return { ok: false, reason: t(message, values), code, values };
}

/** A front end's own refusal, in words that are ready. */
export function refuseWith(reason: string): Refusal {
  return { ok: false, reason };
}

/** The value of a result whose refusal would be a fault in the program. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/** The item at an index that is known to be in range. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}

/** What went wrong, from anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

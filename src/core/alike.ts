/** Whether two pieces of plain data would be stored as the same text, so the order of keys counts. */
export function isAlike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

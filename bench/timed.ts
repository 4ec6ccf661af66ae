/** What some work returns, and the milliseconds that it takes. */
export function timed<Value>(work: () => Value): { value: Value; time: number } {
  const started = performance.now();
  const value = work();
  return { value, time: performance.now() - started };
}

/** The same in CPU time, on all threads. Other programs disturb this far less than the time on the clock. */
export function cpuTimed<Value>(work: () => Value): { value: Value; time: number } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { value, time: (user + system) / 1000 };
}

/** Keeps a copy of the page on this device. The download waits for the first screen, so as not to slow it. */
export function prepareForOffline(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("main")) return;
    observer.disconnect();
    setTimeout(keepCopy, 500);
  }).observe(document.body, { childList: true, subtree: true });
}

async function keepCopy(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Where service workers are missing or forbidden, as on plain HTTP, the page simply needs its server.
    return;
  }
  const registration = await navigator.serviceWorker.ready;
  (await import("./updates.ts")).offerUpdates(registration);
}

import { effect, signal } from "@preact/signals";
import { t } from "../../core/messages.ts";
import { notify } from "../ui/notices.tsx";
import { route } from "./route.ts";

/** Offers each new version of the page, once its copy is whole. */
export function offerUpdates(registration: ServiceWorkerRegistration): void {
  // Every tab shares this lock for as long as it is open, so that the tabs can be counted.
  void navigator.locks.request(registration.scope, { mode: "shared" }, () => new Promise(() => {}));

  const update = signal(registration.waiting);
  const follow = (worker: ServiceWorker | null): void =>
    worker?.addEventListener("statechange", () => {
      update.value = registration.waiting;
    });
  follow(registration.installing);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  // An update is offered between games only: in the menu, or to someone who has just reloaded and finds it waiting.
  const arrival = registration.waiting && route.peek();
  effect(() => {
    const { value: worker } = update;
    if (!worker || (route.value.screen !== "" && route.value !== arrival)) return undefined;
    const run = (): void => void switchTo(worker, registration.scope);
    return notify(t("A new version of Flotilla is ready. Your saved games are kept."), {
      label: t("Update"),
      run,
    });
  });
  // An installed app may stay open for weeks.
  effect(() => {
    // With no connection the check fails, and the next visit to the menu tries again.
    if (route.value.screen === "" && route.value.isFromWithin) registration.update().catch(() => {});
  });
}

/** The switch drops the old version's files, so it waits until no other tab can need them. */
async function switchTo(worker: ServiceWorker, scope: string): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter((lock) => lock.name === scope).length > 1) {
    notify(t("Close Flotilla's other tabs first, so that no game is interrupted."));
    return;
  }
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage({ type: "SKIP_WAITING" });
}

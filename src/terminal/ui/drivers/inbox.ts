import { Interruption } from "../terminal.ts";

/** Input that has arrived and not yet been asked for, so that nothing typed or piped ahead is lost. */
export class Inbox<Item> {
  private readonly items: Item[] = [];
  private hasEnded = false;
  private wake?: () => void;

  get first(): Item | undefined {
    return this.items[0];
  }

  put(item: Item): void {
    this.items.push(item);
    this.wake?.();
  }

  end(): void {
    this.hasEnded = true;
    this.wake?.();
  }

  /** Waits until there is something to take, the input ends or the signal aborts. */
  async arrival(signal?: AbortSignal): Promise<void> {
    if (this.items.length > 0 || this.hasEnded || signal?.aborted) return;
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      this.wake = wake;
      signal?.addEventListener("abort", wake);
    });
  }

  async take(signal?: AbortSignal): Promise<Item> {
    await this.arrival(signal);
    if (signal?.aborted) throw new Interruption("news");
    const item = this.items.shift();
    if (item === undefined) throw new Interruption("quit");
    return item;
  }
}

import { signal } from "@preact/signals";
import { locale } from "../../core/messages.ts";
import { announce } from "./announcer.tsx";
import { playSound, REFUSED } from "./sound.ts";

/** The answer to the player's latest action. It is shown until their next, or a change of language, and read out at once. */
export class Remark {
  private readonly latest = signal<
    { text: string; isRefusal: boolean; moment: number; locale: string } | undefined
  >(undefined);

  /** @param moment Counts what happens without the player, such as enemy shots. A remark gives way to such news. */
  constructor(private readonly moment: () => number = () => 0) {}

  get current(): { text: string; isRefusal: boolean } | undefined {
    const { value } = this.latest;
    return value?.moment === this.moment() && value.locale === locale() ? value : undefined;
  }

  say(text: string): void {
    this.latest.value = { text, isRefusal: false, moment: this.moment(), locale: locale() };
    announce(text);
  }

  refuse(text: string): void {
    this.latest.value = { text, isRefusal: true, moment: this.moment(), locale: locale() };
    announce(text);
    playSound(REFUSED);
  }

  clear(): void {
    this.latest.value = undefined;
  }
}

import { batch, type Signal, signal } from "@preact/signals";
import { t } from "../../../../core/messages.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { Phrase } from "../../../../online/requests.ts";
import {
  isSameGame,
  type LiveMatch,
  type MatchSnapshot,
} from "../../../../play/battleship/live/live-match.ts";
import {
  newPhrase,
  presenceOf,
  tellFirstShot,
  tellHeard,
  tellNewMiss,
  tellNewRules,
  tellRematchOffer,
} from "../../../../play/battleship/live/match-words.ts";
import { Playback } from "../../../app/playback.ts";
import { askToPersist } from "../../../app/storage.ts";
import { announce } from "../../../ui/announcer.tsx";
import { notify } from "../../../ui/notices.tsx";
import { playSound, tune } from "../../../ui/sound.ts";
import { PACE } from "../pace.ts";
import { preferences } from "../preferences.ts";

/** An opponent has arrived. */
export const DOORBELL = tune([659, 880], 0.1);
const PHRASE_SHOWN_MS = 5000;

/** A match on the page. It plays out the games one after another, and announces what happens besides the shots. */
export class ShownMatch {
  readonly snapshot: Signal<MatchSnapshot>;
  readonly playback: Signal<Playback<Battleship>>;
  /** What the opponent has just said. */
  readonly phrase = signal<Phrase | undefined>(undefined);
  private readonly unsubscribe: () => void;
  private withdrawProblem?: () => void;
  private withdrawNotice?: () => void;
  private phraseTimer?: ReturnType<typeof setTimeout>;

  constructor(readonly match: LiveMatch) {
    this.snapshot = signal(match.snapshot);
    // It listens before the playback does, which must not be shown the next game.
    this.unsubscribe = match.subscribe(() => batch(() => this.follow(this.snapshot.peek(), match.snapshot)));
    this.playback = signal(new Playback(match, PACE));
  }

  close(): void {
    this.unsubscribe();
    this.playback.peek().close();
    this.withdrawProblem?.();
    this.withdrawNotice?.();
    clearTimeout(this.phraseTimer);
  }

  private follow(then: MatchSnapshot, now: MatchSnapshot): void {
    this.snapshot.value = now;
    const isNewGame = !isSameGame(then, now);
    if (isNewGame) {
      this.playback.peek().close();
      this.playback.value = new Playback(this.match, PACE);
    }
    if (now.played > 0) askToPersist();
    if (now.problem !== then.problem) {
      this.withdrawProblem?.();
      this.withdrawProblem = now.problem ? notify(now.problem) : undefined;
    }
    if (isNewGame || now.played !== then.played || now.status.over) this.withdrawNotice?.();
    const notice = tellNewRules(then, now);
    if (notice) this.withdrawNotice = notify(notice);
    for (const news of [tellNewMiss(then, now), tellNews(then, now)]) if (news) announce(news);
    if (then.friend === "awaited" && now.friend === "connected") playSound(DOORBELL);

    const phrase = newPhrase(then, now);
    if (!phrase || preferences.value.mutesPhrases) return;
    announce(tellHeard(phrase, now.view.enemyName));
    this.phrase.value = phrase;
    clearTimeout(this.phraseTimer);
    this.phraseTimer = setTimeout(() => (this.phrase.value = undefined), PHRASE_SHOWN_MS);
  }
}

/** What has changed, other than shots, for a player who cannot see the screen. */
function tellNews(then: MatchSnapshot, now: MatchSnapshot): string | undefined {
  const areBothReady = ({ view }: MatchSnapshot): boolean => view.own.ready && view.enemy.ready;
  if (now.game !== then.game) return t("The rematch begins. Place your fleet.");
  if (now.rematch.friend && !then.rematch.friend) return tellRematchOffer();
  if (areBothReady(now) && !areBothReady(then))
    return `${t("Both fleets are ready.")} ${tellFirstShot(now.view)}`;
  const [was, is] = [then, now].map((snapshot) => presenceOf(snapshot).text);
  if (is === was) return undefined;
  // On screen a green dot goes with the name. Read out, the name alone would say nothing.
  return is === now.view.enemyName ? presenceOf(now, "").text : is;
}

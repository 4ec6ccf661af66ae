import { signal } from "@preact/signals";
import { t } from "../../../../core/messages.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { BattleshipView } from "../../../../games/battleship/rules/view.ts";
import type { FriendClient, FriendSnapshot } from "../../../../online/client.ts";
import type { MatchReport } from "../../../../online/match-report.ts";
import {
  newPhrase,
  presenceOf,
  tellFirstShot,
  tellHeard,
  tellNewMiss,
  tellNewRules,
  tellRematchOffer,
} from "../../../../online/match-words.ts";
import type { Phrase } from "../../../../online/phrases.ts";
import type { FriendMatch } from "../../../../play/battleship/live/remote-game.ts";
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

/** All that the screen of a match needs, once the seat is taken. */
export interface ShownMatch {
  readonly client: FriendClient;
  readonly playback: Playback<Battleship>;
  readonly snapshot: FriendSnapshot;
  readonly report: MatchReport;
  /** The opponent's, in a room. */
  readonly name?: string;
  /** What the opponent has just said. */
  readonly phrase?: Phrase;
}

/** Plays out a server's games one after another, and tells the player what happens besides the shots. */
export class MatchPlayback {
  readonly shown = signal<ShownMatch | undefined>(undefined);
  private withdrawProblem?: () => void;
  private withdrawNotice?: () => void;
  private phraseTimer?: ReturnType<typeof setTimeout>;

  /** Takes in any change of a match. @returns Whether a new game is now on the screen. */
  follow({ client, game, enemyName: name }: FriendMatch): boolean {
    const { snapshot } = client;
    const report = snapshot.match;
    const before = this.shown.peek();
    if (!report || !game || snapshot === before?.snapshot) return false;
    const isNew = game !== before?.playback.game;
    if (isNew) this.close();
    const playback = before && !isNew ? before.playback : new Playback(game, PACE);
    const after = { client, playback, snapshot, report, name, phrase: isNew ? undefined : before?.phrase };
    this.shown.value = after;
    if (report.played > 0) askToPersist();
    if (snapshot.problem !== before?.snapshot.problem) {
      this.withdrawProblem?.();
      this.withdrawProblem = snapshot.problem ? notify(snapshot.problem) : undefined;
    }
    if (client === before?.client) this.announce(before, after);
    return isNew;
  }

  close(): void {
    this.shown.peek()?.playback.close();
    this.withdrawProblem?.();
    this.withdrawNotice?.();
    clearTimeout(this.phraseTimer);
  }

  private announce(before: ShownMatch, after: ShownMatch): void {
    const [then, now] = [before.report, after.report];
    if (now.played !== then.played || now.view.status.over) this.withdrawNotice?.();
    const notice = tellNewRules(then, now);
    if (notice) this.withdrawNotice = notify(notice);
    for (const news of [tellNewMiss(then, now), tellNews(before, after)]) if (news) announce(news);
    if (then.friend === "awaited" && now.friend === "connected") playSound(DOORBELL);
    const phrase = newPhrase(then, now);
    if (!phrase || preferences.value.mutesPhrases) return;
    announce(tellHeard(phrase, after.name));
    this.showPhrase(phrase);
  }

  private showPhrase(phrase: Phrase | undefined): void {
    const shown = this.shown.peek();
    this.shown.value = shown && { ...shown, phrase };
    clearTimeout(this.phraseTimer);
    if (phrase) this.phraseTimer = setTimeout(() => this.showPhrase(undefined), PHRASE_SHOWN_MS);
  }
}

/** What has changed, other than shots, for a player who cannot see the screen. */
function tellNews(before: ShownMatch, after: ShownMatch): string | undefined {
  const [then, now] = [before.report, after.report];
  if (now.game !== then.game) return t("The rematch begins. Place your fleet.");
  if (now.rematch.friend && !then.rematch.friend) return tellRematchOffer();
  if (areBothReady(now.view) && !areBothReady(then.view))
    return `${t("Both fleets are ready.")} ${tellFirstShot(now.view, after.name)}`;
  const [was, is] = [before, after].map(({ snapshot }) => presenceOf(snapshot, after.name).text);
  if (is === was) return undefined;
  // On screen a green dot goes with the name. Read out, the name alone would say nothing.
  return is === after.name ? presenceOf(after.snapshot).text : is;
}

function areBothReady({ own, enemy }: BattleshipView): boolean {
  return own.ready && enemy.ready;
}

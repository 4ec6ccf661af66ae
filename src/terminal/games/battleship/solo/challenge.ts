// `flotilla challenge`, and `flotilla join` with a challenge's link.

import { unwrap } from "../../../../core/result.ts";
import { counted } from "../../../../core/text.ts";
import { tellAim, tellLuck } from "../../../../games/battleship/review/words.ts";
import type { Layout } from "../../../../games/battleship/rules/fleet.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { ownFleet } from "../../../../games/battleship/rules/view.ts";
import type { Challenge } from "../../../../games/battleship/solo/challenge.ts";
import { parseChallengeCode } from "../../../../games/battleship/solo/challenge.ts";
import { type Round, recordOfRound, roundOf } from "../../../../games/battleship/solo/round.ts";
import { makeSharedLink } from "../../../../online/shared-link.ts";
import type { AttemptStep, Side } from "../../../../play/battleship/challenge.ts";
import {
  type ChallengeLink,
  invite,
  keepAnswer,
  openHiding,
  routeOfChallenge,
  stepAt,
} from "../../../../play/battleship/challenge.ts";
import { tellBothSides, tellChallengeOutcome } from "../../../../play/battleship/solo-words.ts";
import type { LiveGame } from "../../../../play/live-game.ts";
import type { Player } from "../../../../play/player.ts";
import type { Context } from "../../../context.ts";
import { tellSharedLink } from "../../../shared-link.ts";
import { playTurns } from "../../../turns.ts";
import { STYLES } from "../../../ui/paint.ts";
import { Interruption, type Page, type Scene } from "../../../ui/terminal.ts";
import { OutsideBot } from "../bot-opponent.ts";
import type { JoinOptions } from "../online/bot-seat.ts";
import type { BattleshipScreen } from "../screen.ts";
import {
  measure,
  openPractice,
  openSolo,
  showEnding,
  showReview,
  sinkFleet,
  tellSoloResult,
} from "./play.ts";
import { hidingScreen, soloScreen } from "./screens.ts";

const TITLE = "Challenge";
const FRIEND_NAMES = ["your friend", "Your waters"] as const;

/** Hides a fleet, and prints the link that invites a friend to sink it. */
export async function makeChallenge(context: Context, page?: string): Promise<void> {
  const challenge = invite(context.history, await hideFleet(context));
  announceLink(context, "Send this to your friend:", {
    page,
    challenge,
  });
}

/** Does whatever a link leaves to its reader, and prints the link that goes back. With a bot, the bot does it. */
export async function joinChallenge(
  context: Context,
  link: ChallengeLink,
  options: JoinOptions,
): Promise<void> {
  const bot =
    options.bot === undefined ? undefined : new OutsideBot(options.bot, options.timeout, context.terminal);
  try {
    await answerLink(context, link, bot);
  } finally {
    await bot?.close();
  }
}

async function answerLink(context: Context, link: ChallengeLink, bot?: Player<Battleship>): Promise<void> {
  const { terminal, history } = context;
  const { page } = link;
  // Sinking the fleet is only half of a challenge, so it is not yet a win.
  const screen = soloScreen(context, TITLE, "Well done");
  const isResult = Boolean(link.challenge.second?.shots.length);
  const step = bot && !isResult ? undefined : await askForAttempt(context, link);
  if (step === "left") return;
  const { id, first, second } = step?.challenge ?? link.challenge;
  const friend = step ? step.rival : second && first;
  const game = step
    ? unwrap(openSolo(context, step.saved))
    : openPractice(context, recordOfRound(second ?? first));
  if (friend && second?.shots.length) return compare(context, screen, { own: roundOf(game.record), friend });
  if (friend)
    terminal.say(`Your friend sank your fleet in ${friend.shots.length} shots. Now sink theirs.`, "notice");

  const command = `flotilla join "${makeSharedLink(page, routeOfChallenge(link.challenge))}"`;
  await (bot ? playByBot(screen, game, bot) : sinkFleet(context, screen, game, command));
  const own = roundOf(game.record);
  if (friend) {
    if (!terminal.isFullScreen) terminal.show((canvas) => screen.drawEnding(game.snapshot, canvas));
    const result = { page, challenge: { id, first, second: own } };
    // The link is given however the player leaves.
    return compare(context, screen, { own, friend }).finally(() =>
      announceLink(context, "Send this back, so that your friend sees the result:", result),
    );
  }

  const sent = parseChallengeCode(game.saved.answer ?? "");
  if (sent.ok) return announceLink(context, "You have replied with this:", { page, challenge: sent.value });
  const result = await measure(context, game);
  try {
    await showEnding(context, screen, game, {
      panel: () => [...tellSoloResult(result), "", "Now hide a fleet for your friend to sink."],
      next: ["hide", "hide your fleet"],
      choices: {},
    });
    const reply: Challenge = { id, first: own, second: { layout: await hideFleet(context, bot), shots: [] } };
    if (!bot) keepAnswer(history, game.saved, reply);
    announceLink(context, "Send this back. It holds your result and your fleet:", {
      page,
      challenge: reply,
    });
  } catch (error) {
    if (Interruption.is(error, "quit"))
      terminal.say(`Your result is kept. To hide a fleet and reply: ${command}`);
    throw error;
  }
}

/** Asks who is reading, where this device cannot tell. */
async function askForAttempt(context: Context, link: ChallengeLink): Promise<AttemptStep | "left"> {
  const { history, dialogue, terminal } = context;
  const { challenge } = link;
  const step = await stepAt(history, challenge);
  if (step.type === "attempt") return step;
  dialogue.offer(() => ({ rules: ["A link does not say who is reading it."], answers: [] }), []);
  const ask = <Word extends string>(prompt: string, words: readonly Word[], preset: Word): Promise<Word> =>
    dialogue.choose(() => ({ title: TITLE, body: [], prompt, preset }), words);
  let side: Side | "leave";
  if (step.type === "own-link") {
    announceLink(context, "This is your own link. Send it to your friend:", link);
    const isForReader =
      (await ask("Is it for you, to play here? (yes or no)", ["yes", "no"], "no")) === "yes";
    side = !isForReader ? "leave" : challenge.second ? "challenger" : "friend";
  } else {
    terminal.say(tellBothSides(step.shots), "notice");
    side = await ask(
      "Which side were you? (challenger, friend or leave)",
      ["challenger", "friend", "leave"],
      "leave",
    );
  }
  const chosen = side === "leave" ? undefined : await stepAt(history, challenge, side);
  return chosen?.type === "attempt" ? chosen : "left";
}

async function hideFleet(context: Context, bot?: Player<Battleship>): Promise<Layout> {
  const game = openHiding(context.history);
  const screen = hidingScreen(context, `${TITLE} · hide your fleet`);
  context.dialogue.offer(() => screen.help, []);
  if (bot) unwrap(game.play(await bot.chooseMove(game.snapshot.view, { seed: TITLE })));
  else await playTurns(context, screen, game, () => game.snapshot.view.own.ready);
  return ownFleet(game.snapshot.view).layout;
}

async function playByBot(
  screen: BattleshipScreen,
  game: LiveGame<Battleship>,
  bot: Player<Battleship>,
): Promise<void> {
  for (let before = game.snapshot; !before.status.over; before = game.snapshot) {
    unwrap(game.play(await bot.chooseMove(before.view, { seed: TITLE })));
    await screen.announce(before, game.snapshot);
  }
  bot.finish?.(game.snapshot.view);
}

/** Who needed fewer shots, and both reviews. */
async function compare(
  context: Context,
  screen: BattleshipScreen,
  { own, friend }: { own: Round; friend: Round },
): Promise<void> {
  const { terminal, dialogue } = context;
  const { resultOf } = await import("../../../../games/battleship/solo/result.ts");
  const sides = [["You", resultOf(own).side] as const, ["Your friend", resultOf(friend).side] as const];
  const summary: Page = ({ paint }) =>
    sides.flatMap(([name, side]) => [
      "",
      paint(STYLES.accent, `${name}: ${counted(side.shots, "shot")}`),
      tellAim(side),
      tellLuck(side),
    ]);
  const lead = friend.shots.length - own.shots.length;
  const { headline, detail } = tellChallengeOutcome(own.shots.length, friend.shots.length);
  const scene: Scene = (canvas) => ({
    title: TITLE,
    body: summary(canvas),
    caption: `${headline}${lead > 0 ? "!" : "."} ${detail}`,
    captionTone: lead > 0 ? "good" : lead < 0 ? "bad" : "notice",
  });
  const reviews = {
    mine: () => showReview(context, screen, recordOfRound(own)),
    theirs: () => showReview(context, screen, recordOfRound(friend, FRIEND_NAMES)),
  };
  if (!terminal.isFullScreen) {
    for (const review of Object.values(reviews)) await review();
    return terminal.show(scene);
  }
  dialogue.offer(() => screen.help, []);
  const question: Scene = (canvas) => ({
    ...scene(canvas),
    prompt: "Which review? (mine, theirs or leave)",
    preset: "leave",
    keys: "Enter leave   mine your shots   theirs your friend's shots",
  });
  for (;;) {
    const answer = await dialogue.choose(question, ["mine", "theirs", "leave"], { isDeliberate: true });
    if (answer === "leave") return;
    await reviews[answer]();
  }
}

/** What is said last stays on the shell's screen, whole, where it can be copied. */
function announceLink({ terminal }: Context, purpose: string, { page, challenge }: ChallengeLink): void {
  for (const line of [purpose, ...tellSharedLink(page, routeOfChallenge(challenge))]) terminal.say(line);
}

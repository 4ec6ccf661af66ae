import { accept, type Result, refuse } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { tellOutcome, tellRules } from "../../../../games/battleship/rules/narration.ts";
import { randomLayout } from "../../../../games/battleship/rules/turns.ts";
import { type Invitation, makeLink } from "../../../../online/link.ts";
import type { MatchReport } from "../../../../online/match-report.ts";
import { ownRecord } from "../../../../online/match-report.ts";
import type { Context } from "../../../context.ts";
import { saveCommand } from "../../../storage/record-file.ts";
import { browse, captionOf, printReview } from "../../../story.ts";
import { parseWord } from "../../../ui/choices.ts";
import { Detour, type Scene } from "../../../ui/terminal.ts";
import { Controls, phaseOf } from "../controls.ts";
import { helpFor, SHARE_HELP } from "../help.ts";
import { storyOf } from "../review.ts";
import { share } from "../share.ts";
import { RemoteMatch } from "./remote-match.ts";
import { seatTokenFor } from "./seats.ts";
import { withSituation } from "./situation.ts";

const FRIEND_HELP = [["resign", "give up this game; to leave for a while, quit keeps your seat"]] as const;
const NO_COACH = "The coach is off until the game ends.";
const NOT_HERE = new Map([
  ["hint", NO_COACH],
  ["heat", NO_COACH],
  ["restart", "A game with a friend cannot be restarted. Type resign, and then offer a rematch."],
]);

/** One game of the match, and how much of it the player has been told. */
interface Round {
  readonly game: number;
  readonly table: Controls;
  readonly wasUnderWay: boolean;
  shotsTold: number;
  isOutcomeTold: boolean;
}

/** A visit to a friend's match: it takes the seat, tells what happens and sends the player's moves. */
export class Visit {
  private readonly link: string;
  private readonly remote: RemoteMatch;
  private round?: Round;
  private problemTold?: string;
  /** A script's line that came before its turn. */
  private held?: string;

  constructor(
    private readonly context: Context,
    private readonly invitation: Invitation,
  ) {
    this.link = makeLink(invitation);
    this.remote = new RemoteMatch(invitation, seatTokenFor(context.storage, this.link));
  }

  async run(): Promise<void> {
    const { terminal } = this.context;
    const { client } = this.remote;
    const caption = `Connecting to ${new URL(this.link).host}…`;
    terminal.show(() => ({ title: battleship.title, body: [], caption, keys: "Ctrl-C gives up" }));
    try {
      for (;;) await this.takeStep();
    } catch (error) {
      if (Detour.is(error, "quit")) {
        const purpose = client.snapshot.match?.view.status.over
          ? "For a rematch"
          : "Your seat is kept. To return";
        terminal.say(`${purpose}: flotilla join "${this.link}"`);
      }
      throw error;
    } finally {
      client.close();
    }
  }

  /** Tells the latest news, and then waits for an answer or for more news. */
  private async takeStep(): Promise<void> {
    const { terminal, dialogue } = this.context;
    const { news, client } = this.remote;
    const { snapshot } = client;
    const { match: report, pending, problem, refusal, connection } = snapshot;
    if (refusal) throw new Error(refusal.reason);
    if (problem && problem !== this.problemTold) terminal.say(problem, "bad");
    this.problemTold = problem;
    if (!report) return this.remote.awaitNews();

    const round = this.round?.game === report.game ? this.round : this.begin(report);
    const view = this.remote.viewIn(report);
    const scene: Scene = (canvas) => withSituation(round.table.draw(view, canvas), snapshot, report, canvas);
    await this.tell(round, report, scene);
    if (news.aborted) return;

    const isWaiting = view.status.over ? report.rematch.you : phaseOf(view) === "waiting";
    if (pending && (connection === "connected" || !terminal.isLive)) return this.remote.awaitNews();
    if (isWaiting && this.held !== undefined) {
      terminal.show(scene);
      return this.remote.awaitNews();
    }
    try {
      const text =
        this.held ??
        (await dialogue.ask(scene, {
          press: (key) => round.table.press(key, view),
          signal: news,
          isDeliberate: view.status.over,
        }));
      this.held = isWaiting && !terminal.isLive && text.toLowerCase() !== "resign" ? text : undefined;
      if (this.held === undefined) dialogue.explain(await this.answer(round, report, text));
    } catch (error) {
      if (!Detour.is(error, "news")) throw error;
    }
  }

  private begin({ game, view }: MatchReport): Round {
    const { terminal, dialogue } = this.context;
    const table = new Controls(this.context, {
      title: `${battleship.title} · with a friend${game > 1 ? `, game ${game}` : ""}`,
      words: "resign",
      // The friend must not be able to work out this seed.
      scatter: (fleet) => randomLayout(fleet, crypto.randomUUID(), view.seat, 0),
    });
    dialogue.offer(
      () => helpFor(view.rules, FRIEND_HELP),
      [
        {
          ...SHARE_HELP,
          run: () => share(terminal, this.remote.finished(), view.seat, this.invitation.page),
        },
        saveCommand(terminal, () => {
          const { match } = this.remote.client.snapshot;
          return match && ownRecord(match);
        }),
      ],
    );
    if (!view.status.over && view.shots.length === 0) {
      terminal.say(
        `${tellRules(view.rules)}. ${view.first === view.seat ? "You fire" : "Your friend fires"} first.`,
      );
    }
    // Someone who returns hears only the shots since their own last one.
    const shotsTold = view.shots.findLastIndex((shot) => shot.by === view.seat) + 1;
    this.round = { game, table, wasUnderWay: !view.status.over, shotsTold, isOutcomeTold: false };
    return this.round;
  }

  private async tell(round: Round, { view }: MatchReport, scene: Scene): Promise<void> {
    const { terminal } = this.context;
    await round.table.tellShots(view, round.shotsTold, scene);
    round.shotsTold = view.shots.length;
    const finished = !terminal.isFullScreen && !round.isOutcomeTold && this.remote.finished();
    if (!finished) return;
    round.isOutcomeTold = true;
    terminal.show((canvas) => ({ ...scene(canvas), ...captionOf(tellOutcome(view)) }));
    printReview(terminal, await storyOf(this.context, finished, view.seat, this.invitation.page));
    // Plain mode ends with its game, so a rematch is for those who come back to a finished one.
    if (round.wasUnderWay) throw new Detour("quit");
  }

  private async answer({ table }: Round, report: MatchReport, text: string): Promise<Result<unknown>> {
    const finished = this.remote.finished();
    const word = text.toLowerCase();
    if (!finished) {
      const objection = NOT_HERE.get(word);
      if (objection) return refuse(objection);
      const move =
        word === "resign"
          ? accept({ type: "resign" } as const)
          : table.answer(this.remote.viewIn(report), text);
      return move.ok && move.value ? this.remote.play(report, move.value) : move;
    }
    const choice = parseWord(
      text,
      this.context.terminal.isFullScreen ? ["yes", "no", "review"] : ["yes", "no"],
    );
    if (!choice.ok) return choice;
    if (choice.value === "no") throw new Detour("quit");
    if (choice.value === "yes") return this.remote.client.offerRematch();
    await browse(this.context, await storyOf(this.context, finished, report.view.seat));
    return choice;
  }
}

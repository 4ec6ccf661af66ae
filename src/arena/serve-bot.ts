import { once } from "node:events";
import type { Level } from "../games/battleship/rules/state.ts";
import { Bot, type BotOptions } from "./bot.ts";
import { LineSplitter, parseMessage } from "./protocol.ts";

/** Runs a bot on standard input and output until the input ends. A bad line is explained and skipped. */
export async function serveBot(level: Level, options: BotOptions): Promise<void> {
  const bot = new Bot(level, options);
  // A referee that stops listening has finished with the bot.
  process.stdout.on("error", () => process.exit());
  let number = 0;
  for await (const line of linesOf(process.stdin.setEncoding("utf8"))) {
    number++;
    const message = parseMessage(line);
    const answer = message.ok && message.value ? bot.receive(message.value) : message;
    if (!answer.ok) console.error(`flotilla bot: skipped line ${number}. ${answer.reason}`);
    else if (answer.value && !process.stdout.write(`${JSON.stringify(answer.value)}\n`)) {
      await once(process.stdout, "drain");
    }
  }
}

async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string> {
  const splitter = new LineSplitter();
  for await (const text of input) yield* splitter.push(text);
  yield splitter.rest;
}

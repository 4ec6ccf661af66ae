import { randomBytes, randomUUID } from "node:crypto";
import type pg from "pg";
import * as v from "valibot";
import { conform, parseJson, wholeNumber } from "../../core/schema.ts";
import { inAscii, type Notice, type NoticeListener } from "./database.ts";

const NAME = "flotilla";
const RETRY_MS = 500;
/** PostgreSQL takes payloads shorter than 8,000 bytes. */
const LARGEST_PAYLOAD_BYTES = 7900;
/** A larger event is left out of its notice, and read from its table. */
const LARGEST_EVENT_CARRIED = 300;
const CHECK_MS = 2000;

const payloadSchema = v.array(
  v.object({
    log: v.string(),
    events: wholeNumber(0),
    latest: v.optional(v.object({ text: v.string(), at: wholeNumber(0) })),
    openSince: v.optional(wholeNumber(0)),
    members: v.optional(v.array(wholeNumber(0))),
  }),
);

/**
 * Notices between servers, by LISTEN and NOTIFY on a connection of their own. They are sent after a move's
 * transaction and not in it, because PostgreSQL commits the transactions that notify one at a time.
 */
export class Channel {
  /** Each payload starts with its sender's name and a space, so that a server need not read its own. */
  private readonly server = randomBytes(6).toString("hex");
  private client?: pg.Client;
  /** The latest unsent notice of each log, as JSON. */
  private readonly waiting = new Map<string, string>();
  /** What to call when each payload that was sent as a check comes back. */
  private readonly checks = new Map<string, () => void>();
  private sending?: Promise<void>;
  private retry?: NodeJS.Timeout;
  private isClosed = false;

  constructor(
    private readonly makeClient: () => pg.Client,
    private readonly listener: NoticeListener,
  ) {}

  async open(): Promise<void> {
    const client = this.makeClient();
    client.on("error", () => this.lose(client)).on("notification", ({ payload }) => this.hear(payload ?? ""));
    try {
      await client.connect();
      await client.query(`listen ${NAME}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    if (this.isClosed) await client.end();
    else this.client = client;
  }

  announce(notice: Notice): void {
    if (!this.client) return;
    const isCarried = (notice.latest?.text.length ?? 0) <= LARGEST_EVENT_CARRIED;
    this.waiting.set(
      notice.log,
      inAscii(JSON.stringify(isCarried ? notice : { ...notice, latest: undefined })),
    );
    this.sending ??= this.sendWaiting(this.client);
  }

  /**
   * Throws unless a payload comes back. It is sent on another connection, because a pooler that hands out a
   * session for each statement still passes on what a statement sends to itself.
   */
  async check(query: (text: string, values: string[]) => Promise<unknown>): Promise<void> {
    const payload = randomUUID();
    let timer: NodeJS.Timeout | undefined;
    const isHeard = new Promise<boolean>((resolve) => this.checks.set(payload, () => resolve(true)));
    try {
      await query("select pg_notify($1, $2)", [NAME, payload]);
      const isLate = new Promise<boolean>((resolve) => {
        timer = setTimeout(resolve, CHECK_MS, false);
      });
      if (await Promise.race([isHeard, isLate])) return;
      throw new Error(
        "A NOTIFY did not come back. A pooler in front of PostgreSQL must keep sessions whole.",
      );
    } finally {
      clearTimeout(timer);
      this.checks.delete(payload);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.retry);
    await this.sending;
    await this.client?.end();
  }

  /** Notices that come while a payload is on its way share the next one. */
  private async sendWaiting(client: pg.Client): Promise<void> {
    try {
      while (this.waiting.size > 0)
        await client.query("select pg_notify($1, $2)", [NAME, this.takePayload()]);
    } catch {
      this.lose(client);
    }
    this.sending = undefined;
  }

  private takePayload(): string {
    const batch: string[] = [];
    let bytes = 0;
    for (const [log, notice] of this.waiting) {
      bytes += Buffer.byteLength(notice) + 1;
      if (bytes > LARGEST_PAYLOAD_BYTES && batch.length > 0) break;
      batch.push(notice);
      this.waiting.delete(log);
    }
    return `${this.server} [${batch.join()}]`;
  }

  private hear(payload: string): void {
    this.checks.get(payload)?.();
    const [server = ""] = payload.split(" ", 1);
    if (server === this.server) return;
    const json = parseJson(payload.slice(server.length));
    const notices = json.ok ? conform(payloadSchema, json.value) : json;
    if (notices.ok) for (const notice of notices.value) this.listener.heard(notice, server);
  }

  private lose(client: pg.Client): void {
    if (this.client !== client) return;
    this.client = undefined;
    this.waiting.clear();
    void client.end();
    this.listener.lost();
    this.reopenSoon();
  }

  /** PostgreSQL keeps no notice for a listener that is away, so every log is read again afterwards. */
  private reopenSoon(): void {
    if (this.isClosed) return;
    this.retry = setTimeout(() => {
      this.open().then(
        () => this.listener.missed(),
        () => this.reopenSoon(),
      );
    }, RETRY_MS);
  }
}

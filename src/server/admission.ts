import { suitsSize } from "../core/naming.ts";
import { PRESETS } from "../games/battleship/rules/presets.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import type { Greeting } from "../online/messages.ts";
import { DEFAULT_ROOM, type PublicRoom } from "../online/room.ts";
import { makeSeatToken } from "../online/tokens.ts";
import type { RateLimit, Usage } from "./limits.ts";
import type { Client, Destination, OpenLog, ServerParts } from "./logs/active-log.ts";
import { ActiveMatch } from "./matches/active-match.ts";
import type { MatchTerms } from "./matches/match-events.ts";
import { readSummary } from "./matches/summaries.ts";
import { final, REFUSED, type Refused, tooManyMade } from "./refusals.ts";
import { ActiveRoom } from "./rooms/active-room.ts";
import type { RoomTerms } from "./rooms/room-events.ts";
import { parseTitle } from "./rooms/title.ts";
import type { LogTable } from "./store/log-table.ts";
import { codeOf, gameTokenOf, hashOf, matchTokenOf } from "./tokens.ts";
import { steadyNow } from "./uptime.ts";

/** A public room is replaced this often, so that its log stays short. Its games in progress go on. */
const PUBLIC_ROOM_MINUTES = 10;

type Of<Type> = Extract<Greeting, { type: Type }>;

/** Takes each connection to the match or room that it asks for, and makes those that are new. */
export class Admission {
  private readonly matches = new Map<string, ActiveMatch>();
  private readonly rooms = new Map<string, ActiveRoom>();

  constructor(private readonly server: ServerParts) {}

  /** The rooms come first, as they give work to their matches. */
  get openLogs(): OpenLog[] {
    return [...this.rooms.values(), ...this.matches.values()];
  }

  openLog(id: string): OpenLog | undefined {
    return this.matches.get(id) ?? this.rooms.get(id);
  }

  async admit(client: Client, greeting: Greeting, usage: Usage): Promise<Destination | Refused> {
    switch (greeting.type) {
      case "create": {
        const matchToken = matchTokenOf(greeting.seatToken);
        const refusal = await this.createMatch(hashOf(matchToken), greeting, usage);
        return refusal ?? this.enterMatch(client, matchToken, greeting.seatToken);
      }
      case "join":
        return this.enterMatch(client, greeting.matchToken, greeting.seatToken);
      case "list":
        return this.list(client, greeting);
      case "watch": {
        const match = this.openMatch(gameTokenOf(greeting.watchToken, greeting.game));
        match.watch(client);
        return match;
      }
      case "make-room": {
        const code = await this.createRoom(greeting, usage);
        return typeof code === "string" ? this.enterRoom(client, code, greeting.seatToken) : code;
      }
      case "enter-room":
        return this.enterRoom(client, greeting.code, greeting.seatToken, usage.wrongCodes);
      case "enter-public": {
        const room = this.openRoom(await this.createPublicRoom(greeting.preset));
        room.enter(client, hashOf(greeting.seatToken), { isBot: greeting.isBot });
        return room;
      }
    }
  }

  /** The answer is all that such a connection is for. */
  private async list(client: Client, { seats }: Of<"list">): Promise<Destination> {
    const matches = [];
    // One at a time, so that a long list holds up nobody's move.
    for (const seat of seats) matches.push(await readSummary(this.server.store.matches, seat));
    client.send({ type: "listed", matches });
    return { receive: () => client.refuse(REFUSED.outOfPlace), leave() {} };
  }

  private enterMatch(client: Client, matchToken: string, seatToken: string): Destination {
    const match = this.openMatch(matchToken);
    match.enter(client, hashOf(seatToken));
    return match;
  }

  private enterRoom(client: Client, code: string, seatToken: string, guesses?: RateLimit): Destination {
    const room = this.openRoom(code);
    room.enter(client, hashOf(seatToken), { guesses });
    return room;
  }

  private openMatch(matchToken: string): ActiveMatch {
    const id = hashOf(matchToken);
    const match =
      this.matches.get(id) ?? new ActiveMatch(matchToken, this.server, () => this.matches.delete(id));
    this.matches.set(id, match);
    return match;
  }

  private openRoom(id: string): ActiveRoom {
    const room =
      this.rooms.get(id) ??
      new ActiveRoom(
        id,
        this.server,
        (matchToken) => this.openMatch(matchToken),
        () => this.rooms.delete(id),
      );
    this.rooms.set(id, room);
    return room;
  }

  private async createMatch(
    id: string,
    { seatToken, rules, clock }: Of<"create">,
    usage: Usage,
  ): Promise<Refused | undefined> {
    const { store, limits } = this.server;
    if (await store.matches.hostOf(id)) return undefined;
    const refusal = await this.checkNew(
      rules,
      store.matches,
      limits.matches,
      usage.newMatches,
      usage.address,
    );
    if (refusal) return refusal;
    const terms: MatchTerms = { clock };
    const head = { id, host: hashOf(seatToken), rules: JSON.stringify(rules), terms: JSON.stringify(terms) };
    await store.matches.create(head, "person");
    return undefined;
  }

  /** @returns The code of the room that this token has made, now or before. */
  private async createRoom(
    { seatToken, settings }: Of<"make-room">,
    usage: Usage,
  ): Promise<string | Refused> {
    const { store, limits } = this.server;
    const { rules: asked, ...rest } = settings;
    // Nobody fires back in a race, so it has no turns for another firing rule to change.
    const rules: Rules = settings.format === "race" ? { ...asked, firing: "single" } : asked;
    if (!suitsSize(settings.coordinates, rules.size)) return REFUSED.noMiddle;
    const title = parseTitle(settings.title);
    if (!title.ok) return final(title);
    const host = hashOf(seatToken);
    const terms: RoomTerms = { ...rest, title: title.value, watchToken: makeSeatToken() };
    for (let attempt = 0; ; attempt++) {
      const id = codeOf(seatToken, attempt);
      if ((await store.rooms.hostOf(id)) === undefined) {
        const refusal = await this.checkNew(rules, store.rooms, limits.rooms, usage.newRooms, usage.address);
        if (refusal) return refusal;
        await store.rooms.create(
          { id, host, rules: JSON.stringify(rules), terms: JSON.stringify(terms) },
          "person",
        );
      }
      if ((await store.rooms.hostOf(id)) === host) return id;
    }
  }

  /** Every server names the room of these ten minutes alike, so they need not agree on one. */
  private async createPublicRoom(preset: PublicRoom): Promise<string> {
    const periodMs = PUBLIC_ROOM_MINUTES * 60_000;
    const idOf = (until: number): string => `${preset} until ${until}`;
    let publicUntil = (Math.floor(steadyNow() / periodMs) + 1) * periodMs;
    // A server whose clock is behind must not send strangers to a room that has been replaced.
    while ((await this.server.store.rooms.hostOf(idOf(publicUntil + periodMs))) !== undefined)
      publicUntil += periodMs;
    const id = idOf(publicUntil);
    const { rules: _rules, ...settings } = { ...DEFAULT_ROOM, minutes: PUBLIC_ROOM_MINUTES };
    const terms: RoomTerms = { ...settings, watchToken: makeSeatToken(), publicUntil };
    const head = { id, host: "", rules: JSON.stringify(PRESETS[preset]), terms: JSON.stringify(terms) };
    if (!this.rooms.has(id)) await this.server.store.rooms.create(head, "server");
    return id;
  }

  /** Only what is really made uses up the allowance of its address. */
  private async checkNew(
    rules: Rules,
    table: LogTable,
    most: number,
    allowance: RateLimit,
    address: string,
  ): Promise<Refused | undefined> {
    if (allowance.secondsToWait > 0) return tooManyMade(allowance.secondsToWait);
    const fits = await this.server.placer.check(rules, address);
    if (!fits.ok) return final(fits, "bad-rules");
    if ((await table.count()) >= most) return REFUSED.storeFull;
    return allowance.spend() ? undefined : tooManyMade(allowance.secondsToWait);
  }
}

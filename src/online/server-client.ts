import { t, translatedReason } from "../core/messages.ts";
import type { Result } from "../core/result.ts";
import { socketAddress } from "./link.ts";
import type { Greeting, ServerMessage } from "./messages.ts";
import { CarriedShots } from "./new-shots.ts";
import { ReconnectingSocket, type SocketConstructor } from "./reconnecting-socket.ts";

/** An address that has never answered is probably wrong, so it is not tried for ever. */
const MOST_FIRST_ATTEMPTS = 4;

/** How a client stands with its server. */
export interface ConnectionSnapshot {
  /** `closed` is final, and follows a refusal or `close()`. */
  readonly connection: "connecting" | "connected" | "reconnecting" | "closed";
  /** Why the last move was rejected, or why the server is turning the player away for now. */
  readonly problem?: string;
  /** Why the client has given up. Only after `unknown-match` and `seats-taken` is a seat token of no use. */
  readonly refusal?: { readonly code: string; readonly reason: string };
}

export interface ClientOptions<Snapshot> {
  readonly WebSocket: SocketConstructor;
  /** The address of the page. */
  readonly page: string;
  /** Goes on dialling a server that has never answered, and says so as a `problem`. */
  readonly isPatient?: boolean;
  /** Called after every change, and never from the constructor. */
  onChange(snapshot: Snapshot): void;
}

/** What the clients of matches, rooms and spectators share: greeting the server, reconnecting, and refusals. */
export abstract class ServerClient<News extends object> {
  protected readonly socket: ReconnectingSocket;
  private current: ConnectionSnapshot & Partial<News>;
  private readonly shots = new CarriedShots();
  private hasHeardServer = false;
  private hasConnected = false;

  constructor(private readonly client: ClientOptions<ConnectionSnapshot & Partial<News>>) {
    const nothingYet: Partial<News> = {};
    this.current = { ...nothingYet, connection: "connecting" };
    this.socket = new ReconnectingSocket(client.WebSocket, socketAddress(client.page), {
      opened: () => this.socket.send(this.greeting()),
      received: (message) => this.sort(message),
      dropped: (failures) => this.noteDrop(failures),
    });
  }

  get snapshot(): ConnectionSnapshot & Partial<News> {
    return this.current;
  }

  /** Leaves. A seat token opens the same seat again, and no more changes are reported. */
  close(): void {
    this.socket.close();
    this.current = { ...this.current, connection: "closed", problem: undefined };
  }

  /** The first message of each connection. */
  protected abstract greeting(): Greeting;

  protected abstract receive(message: ServerMessage): void;

  protected update(state: Partial<ConnectionSnapshot>, news?: Partial<News>): void {
    this.hasConnected ||= state.connection === "connected";
    this.current = { ...this.current, ...state, ...news };
    this.client.onChange(this.current);
  }

  private sort(parsed: Result<ServerMessage>): void {
    if (!parsed.ok) {
      this.end("malformed", parsed.reason);
      return;
    }
    const message = parsed.value;
    this.hasHeardServer = true;
    if (message.type === "refused") this.takeRefusal(message);
    else this.receive(this.shots.putBack(message));
  }

  private takeRefusal({
    code,
    detail,
    reason: english,
    values,
    retry,
  }: Extract<ServerMessage, { type: "refused" }>): void {
    const reason = translatedReason({ code: detail ?? code, reason: english, values });
    if (!retry) {
      this.end(code, reason);
      return;
    }
    // Moving to the next public room is nothing that a player need hear of.
    if (code !== "renewed") this.current = { ...this.current, problem: reason };
    this.socket.drop();
  }

  private noteDrop(failures: number): void {
    const connection = this.hasConnected ? "reconnecting" : "connecting";
    const unreachable = t("No Flotilla server answers at {host}.", { host: new URL(this.client.page).host });
    if (this.hasHeardServer || failures < MOST_FIRST_ATTEMPTS) this.update({ connection });
    else if (this.client.isPatient) this.update({ connection, problem: unreachable });
    else this.end("unreachable", unreachable);
  }

  private end(code: string, reason: string): void {
    this.close();
    this.update({ refusal: { code, reason } });
  }
}

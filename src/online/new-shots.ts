// A game's earlier shots are most of a report, so a client may ask to be sent each shot only once on a connection.
import type { Shot } from "../games/battleship/rules/state.ts";
import type { ServerMessage } from "./messages.ts";

/** The shots that one connection has carried. Each end has its own. */
export class CarriedShots {
  private shots: readonly Shot[] = [];

  /** For the server: the message without the shots that the client has already. */
  leaveOut(message: ServerMessage): ServerMessage {
    return changingShots(message, (shots) => {
      const count = this.shots.length;
      // A game's states share their shots, and a rematch has others.
      const shotsBefore = shots[count - 1] === this.shots.at(-1) ? count : 0;
      this.shots = shots;
      return { shots: shots.slice(shotsBefore), shotsBefore };
    });
  }

  /** For the client: the message as it was before `leaveOut`. */
  putBack(message: ServerMessage): ServerMessage {
    return changingShots(message, (shots, shotsBefore = 0) => {
      this.shots = [...this.shots.slice(0, shotsBefore), ...shots];
      return { shots: this.shots };
    });
  }
}

function changingShots(
  message: ServerMessage,
  change: (shots: readonly Shot[], shotsBefore?: number) => { shots: readonly Shot[]; shotsBefore?: number },
): ServerMessage {
  if (message.type !== "report" && message.type !== "watched") return message;
  const { view } = message.type === "report" ? message.match : message.game;
  const { shots, shotsBefore } = change(view.shots, message.shotsBefore);
  return message.type === "report"
    ? { ...message, shotsBefore, match: { ...message.match, view: { ...view, shots } } }
    : { ...message, shotsBefore, game: { ...message.game, view: { ...view, shots } } };
}

import "./players-form.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { SEATS } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { playerName } from "../../../../games/battleship/rules/narration.ts";
import type { Players } from "../../../../games/battleship/rules/state.ts";
import { parsePlayers } from "../../../../play/battleship/players.ts";
import { goToNewGame } from "../../../app/local-play.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { nextSetup, preferences, rememberSetup } from "../preferences.ts";
import { LONGEST_TYPED } from "../room/text-form.tsx";

interface PlayersFormProps {
  /** The button's text. */
  readonly action: string;
  readonly initial?: Players;
  readonly onDone: (players: Players) => void;
}

/** The names of two people at one device. Either may be left empty. */
function PlayersForm({
  action,
  initial = preferences.value.setup.players,
  onDone,
}: PlayersFormProps): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const id = useId();
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const players = parsePlayers(new FormData(event.currentTarget).getAll("player").map(String));
    if (players.ok) onDone(players.value);
    else setRefusal(players.reason);
  };
  return (
    <form class="players-form" onSubmit={submit}>
      <p class="muted">{t("Names are optional. Player 1 hides a fleet first, and fires first.")}</p>
      {SEATS.map((seat) => (
        <label key={seat} class="labelled">
          <span class="caption">{playerName({}, seat)}</span>
          <input
            name="player"
            class="input"
            defaultValue={initial?.[seat]}
            dir="auto"
            maxLength={LONGEST_TYPED}
            autoComplete="off"
            spellcheck={false}
            aria-describedby={id}
          />
        </label>
      ))}
      <p id={id} class="refusal" role="alert">
        {refusal}
      </p>
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}

/** Asks for the names, and then leaves for a new game. */
export function OneDeviceButton(look: { class: string; label?: ComponentChildren }): JSX.Element {
  return (
    <DialogButton title={t("Two players, one device")} {...look}>
      {() => <PlayersForm action={t("Start")} onDone={playOnOneDevice} />}
    </DialogButton>
  );
}

/** Changes the names in a game that has not begun. */
export function NamesButton(props: { players?: Players; onChoose(players: Players): void }): JSX.Element {
  return (
    <DialogButton title={t("Names")}>
      {(close) => (
        <PlayersForm
          action={t("Use these names")}
          initial={props.players}
          onDone={(players) => {
            close();
            props.onChoose(players);
          }}
        />
      )}
    </DialogButton>
  );
}

/** The setup is remembered, so that Restart and Play again repeat it. */
function playOnOneDevice(players: Players): void {
  goToNewGame(battleship, (seed) => {
    const setup = { ...nextSetup(seed), opponent: "friend", players } as const;
    rememberSetup(setup);
    return setup;
  });
}

import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { PHRASES, type Phrase } from "../../../../online/requests.ts";
import type { LiveMatch } from "../../../../play/battleship/live/live-match.ts";
import { tellPhrase } from "../../../../play/battleship/live/match-words.ts";
import { announce } from "../../../ui/announcer.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { notify } from "../../../ui/notices.tsx";
import { preferences } from "../preferences.ts";

export function ResignButton({ match }: { match: LiveMatch }): JSX.Element {
  return (
    <DialogButton title={t("Resign this game?")} label={t("Resign")} class="button quiet">
      {(close) => (
        <>
          <p>
            {t("Your opponent wins, and you both see the two fleets.")}{" "}
            {!match.snapshot.clock && t("To leave for a while instead, use Exit: your seat is kept.")}
          </p>
          <Confirmation
            no={t("Play on")}
            yes={t("Yes, resign")}
            close={close}
            onYes={() => match.play({ type: "resign" })}
          />
        </>
      )}
    </DialogButton>
  );
}

/** The last row of a dialog that asks before something that cannot be undone. */
export function Confirmation(props: {
  no: string;
  yes: string;
  close(): void;
  onYes(): unknown;
}): JSX.Element {
  const confirm = (): void => {
    props.close();
    props.onYes();
  };
  return (
    <div class="row">
      <button type="button" class="button" onClick={props.close}>
        {props.no}
      </button>
      <button type="button" class="button primary" onClick={confirm}>
        {props.yes}
      </button>
    </div>
  );
}

/** The few fixed phrases are all that players can say to each other. */
export function PhraseButton({ match, left }: { match: LiveMatch; left: number }): JSX.Element {
  const { mutesPhrases = false } = preferences.value;
  const say = (phrase: Phrase): void => {
    const said = match.say(phrase);
    if (said.ok) announce(t("You say: {words}", { words: tellPhrase(phrase) }));
    else notify(said.reason);
  };
  return (
    <DialogButton icon="speech" title={t("Say something")}>
      {(close) => (
        <>
          <div class="phrases">
            {PHRASES.map((phrase) => (
              <button
                key={phrase}
                type="button"
                class="button"
                disabled={left === 0}
                onClick={() => {
                  close();
                  say(phrase);
                }}
              >
                {tellPhrase(phrase)}
              </button>
            ))}
          </div>
          {left === 0 && <p class="muted">{t("You have said all that you can in this game.")}</p>}
          <label class="row mute-phrases">
            <input
              type="checkbox"
              checked={mutesPhrases}
              onChange={() => preferences.update({ mutesPhrases: !mutesPhrases })}
            />
            {t("Mute what opponents say")}
          </label>
        </>
      )}
    </DialogButton>
  );
}

import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import type { Result } from "../../../../core/result.ts";
import { presetOf } from "../../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { lazy } from "../../../ui/lazy.tsx";

const RulesForm = lazy(async () => (await import("./rules-form.tsx")).RulesForm);

interface RulesButtonProps {
  readonly rules: Rules;
  /** Takes up the rules, or says why they cannot be played. */
  readonly onChoose: (rules: Rules) => Result<unknown>;
}

/** Names the rules, and opens the form that changes them. */
export function RulesButton({ rules, onChoose }: RulesButtonProps): JSX.Element {
  return (
    <DialogButton title={t("Rules")} label={`${nameOfRules(rules)}…`}>
      {(close) => <RulesForm rules={rules} onChoose={onChoose} onDone={close} />}
    </DialogButton>
  );
}

export function nameOfRules(rules: Rules): string {
  const names = { Classic: t("Classic rules"), Salvo: t("Salvo rules"), "Sea Battle": t("Sea Battle rules") };
  const preset = presetOf(rules);
  return preset ? names[preset] : t("House rules");
}

import "./print.css";
import type { JSX } from "preact";
import { t } from "../../core/messages.ts";
import { type Sheet, SheetId } from "../ui/sheet.tsx";
import { DeadEnd, Frame } from "./frame.tsx";
import { route } from "./route.ts";

const SHEETS = Object.values(
  import.meta.glob<readonly Sheet[]>("../games/*/sheets.ts", { eager: true, import: "SHEETS" }),
).flat();

/** Sheets for a class with no devices. Each game brings its own. */
export function PrintScreen(): JSX.Element {
  const { argument } = route.value;
  const sheet = argument ? SHEETS.find(({ id }) => id === argument) : SHEETS[0];
  if (!sheet)
    return (
      <DeadEnd title={t("Page not found")} way={{ path: "print", label: t("Sheets to print") }}>
        {t("There is nothing at this address.")}
      </DeadEnd>
    );
  return (
    <Frame title={t("Sheets to print")}>
      <div class="print">
        <nav class="row" aria-label={t("Sheets to print")}>
          {SHEETS.map(({ id, title }) => (
            <a key={id} class="button" href={`#/print/${id}`} aria-current={id === sheet.id && "page"}>
              {title()}
            </a>
          ))}
        </nav>
        <SheetId.Provider value={sheet.id}>
          <sheet.View />
        </SheetId.Provider>
      </div>
    </Frame>
  );
}

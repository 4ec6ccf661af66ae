// What a game builds its printed sheets from. Its `sheets.ts` exports them as `SHEETS`, and `#/print` offers them.
import "./sheet.css";
import { type ComponentChildren, type ComponentType, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { fingerprintOf } from "../../core/random.ts";
import { routeIn } from "../../core/typed.ts";
import { newDetails } from "../../play/current-game.ts";
import { practiceSeed, setPageState } from "../app/route.ts";

export interface Sheet {
  /** The last part of its address, `#/print/ID`. */
  readonly id: string;
  title(): string;
  /** Renders a `Printout`. */
  readonly View: ComponentType;
}

/** The id of the sheet that is shown. */
export const SheetId = createContext("");

interface PrintoutProps {
  /** What the sheet is for. */
  readonly summary: string;
  readonly controls: ComponentChildren;
  /** Stands in for the pages while there are none to print. */
  readonly status?: string;
  /** Each a `Paper`. */
  readonly children: ComponentChildren;
}

/** A sheet's controls, and its pages as they will be printed. */
export function Printout({ summary, controls, status, children }: PrintoutProps): JSX.Element {
  return (
    <>
      <div class="print-controls">
        <p>{summary}</p>
        {controls}
        <button type="button" class="button primary" disabled={status !== undefined} onClick={() => print()}>
          {t("Print")}
        </button>
        <p class="muted">{t("Each page fits both A4 and Letter paper.")}</p>
      </div>
      <div class="print-pages" aria-busy={status !== undefined}>
        <p role="status">{status}</p>
        {status === undefined && children}
      </div>
    </>
  );
}

/** One page. Give sizes within it in `em`, which scale with it: it is 48 wide and 65 high. */
export function Paper({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="paper">
      <div class="printed">{children}</div>
    </div>
  );
}

interface PaperHeadingProps {
  readonly title: string;
  /** Leaves a line for the pupil's name. */
  readonly asksName?: boolean;
  /** Tells which pages belong together, such as the seed. */
  readonly set?: string;
  /** The instructions. */
  readonly children?: ComponentChildren;
}

export function PaperHeading({ title, asksName, set, children }: PaperHeadingProps): JSX.Element {
  return (
    <div class="paper-heading">
      <h2>{title}</h2>
      {set && <span>{t("Set {set}", { set })}</span>}
      {asksName && <Blank label={t("pupil|Name")} />}
      <p>{children}</p>
    </div>
  );
}

/** A line to write on. */
export function Blank({ label }: { label: string }): JSX.Element {
  return <span class="blank">{label}</span>;
}

interface SheetChoice<Option> {
  readonly options: readonly Option[];
  readonly value: Option;
  readonly onChange: (option: Option) => void;
}

/** One of a sheet's choices, as the props of a `Choice`. */
export function useSheetChoice<Option extends string | number>(
  name: string,
  options: readonly Option[],
  initial: Option,
): SheetChoice<Option> {
  const [text, setText] = useAddressField(name, String(initial));
  const value = options.find((option) => String(option) === text) ?? initial;
  return { options, value, onChange: (option) => setText(String(option)) };
}

/** A seed that is short enough to print, and a way to the next. */
export function useSheetSeed(): [seed: string, next: () => void] {
  const shortened = (text: string): string => fingerprintOf(text).slice(-5);
  const first = useMemo(() => shortened(newDetails(practiceSeed).seed), []);
  const [text, setText] = useAddressField("set", first);
  const seed = /^[a-z\d]{1,8}$/.test(text) ? text : first;
  return [seed, () => setText(shortened(seed))];
}

/** Choices are kept in the address, as in `#/print/boards/size_9.players_1`, so that a reload or a link gives the same pages. */
function useAddressField(name: string, initial: string): [string, (text: string) => void] {
  const fields = (): string[] => routeIn(location.hash).split("/")[3]?.split(".") ?? [];
  const isOurs = (field: string): boolean => field.startsWith(`${name}_`);
  const [text, setText] = useState(
    () =>
      fields()
        .find(isOurs)
        ?.slice(name.length + 1) ?? initial,
  );
  const id = useContext(SheetId);
  useLayoutEffect(() => {
    const kept = [...fields().filter((field) => !isOurs(field)), `${name}_${text}`];
    setPageState({}, `print/${id}/${kept.sort().join(".")}`);
  }, [text]);
  return [text, setText];
}

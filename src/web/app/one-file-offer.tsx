import type { JSX } from "preact";
import { t } from "../../core/messages.ts";
import { notify } from "../ui/notices.tsx";
import { download } from "./files.ts";
import { ONE_FILE_NAME, readOneFile } from "./own-files.ts";

/** Offers the whole page as a file, to keep or to pass on. */
export function OneFileOffer({ onChosen }: { onChosen: () => void }): JSX.Element {
  const save = (): void => {
    onChosen();
    readOneFile().then(
      (text) => download(ONE_FILE_NAME, text),
      () => notify(t("The file could not be downloaded. Check the connection, and try again.")),
    );
  };
  return (
    <>
      <p>
        {t("Flotilla also comes as one file, which plays with no internet. It holds none of your games.")}
      </p>
      <div class="row">
        <button type="button" class="button" onClick={save}>
          {t("Download {name}", { name: ONE_FILE_NAME })}
        </button>
      </div>
    </>
  );
}

import { signal } from "@preact/signals";
import { type TrainingRecord, trainingDocument, UNTRAINED } from "../../../../play/battleship/training.ts";
import { practiceSeed } from "../../../app/route.ts";
import { Stored } from "../../../app/storage.ts";

function unsaved(): Pick<Stored<TrainingRecord>, "value" | "set"> {
  const record = signal(UNTRAINED);
  return {
    get value() {
      return record.value;
    },
    set(value) {
      record.value = value;
    },
  };
}

/** How training has gone. Practice starts afresh, and leaves no trace. */
export const training = practiceSeed === undefined ? new Stored(trainingDocument) : unsaved();

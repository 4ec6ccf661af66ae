import { signal } from "@preact/signals";
import {
  TRAINING_NAME,
  type TrainingRecord,
  trainingFormat,
  UNTRAINED,
} from "../../../../play/battleship/training.ts";
import { keepOurs } from "../../../../play/storage/document.ts";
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
export const training =
  practiceSeed === undefined
    ? new Stored({ name: TRAINING_NAME, format: trainingFormat, initial: UNTRAINED, merge: keepOurs })
    : unsaved();

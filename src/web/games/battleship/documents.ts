import { habitsDocument } from "../../../play/battleship/computer.ts";
import { placesDocument } from "../../../play/battleship/live/places.ts";
import { seatsDocument } from "../../../play/battleship/live/seats.ts";
import { trainingDocument } from "../../../play/battleship/training.ts";
import type { Document } from "../../../play/storage/document.ts";
import { worksheetDocument } from "./worksheet/editor.ts";

/** What a backup merges. Of the settings, this browser's stand. */
export const DOCUMENTS: readonly Document[] = [
  habitsDocument,
  trainingDocument,
  seatsDocument,
  placesDocument,
  worksheetDocument,
];

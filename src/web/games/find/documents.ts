import { topTenDocument } from "../../../play/find/top-ten.ts";
import type { Document } from "../../../play/storage/document.ts";

/** What a backup merges. */
export const DOCUMENTS: readonly Document[] = [topTenDocument];

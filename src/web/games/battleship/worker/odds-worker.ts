import { t } from "../../../../core/messages.ts";
import { TaskWorker } from "../../../app/task-worker.ts";
import type { Tasks } from "./worker.ts";
import BuiltWorker from "./worker.ts?worker";

export class OddsWorker extends TaskWorker<Tasks> {
  protected makeWorker(): Worker {
    return new BuiltWorker();
  }

  protected tellNotLoaded(): string {
    return t("The odds engine could not be loaded.");
  }
}

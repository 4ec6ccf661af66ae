import { answerHookOf } from "../../../app/answer-hook.ts";
import { OddsWorker } from "./odds-worker.ts";

export const useAnswer = answerHookOf(OddsWorker);

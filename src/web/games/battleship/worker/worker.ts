import { messageOf } from "../../../../core/result.ts";
import { type Reply, TASKS, type TaskName } from "./tasks.ts";

const reply = (message: Reply): void => postMessage(message);

// Thinker's types see to it that each input suits its task.
addEventListener("message", ({ data }: MessageEvent<{ task: TaskName; input: never }>) => {
  try {
    reply({ output: TASKS[data.task](data.input, (done) => reply({ done })) });
  } catch (error) {
    reply({ failure: messageOf(error) });
  }
});

/** A bot in JavaScript that fires in reading order. `onShoot` runs first, and may use `game` and `shots` or change `at`. */
export function botSource(onShoot = "") {
  return `
let [game, shots, size, lengths] = [0, 0, 0, []];
require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
  const message = JSON.parse(line);
  if (message.type === "start") [game, shots, size, lengths] = [game + 1, 0, message.size, message.ships];
  if (message.type === "place")
    console.log(JSON.stringify({ ships: lengths.map((length, row) => ({ at: "ABCDE"[row] + 1, direction: "horizontal", length })) }));
  if (message.type !== "shoot") return;
  let at = shots++;
  ${onShoot};
  console.log(JSON.stringify({ cell: "ABCDEFGHIJ"[Math.floor(at / size)] + ((at % size) + 1) }));
});`;
}

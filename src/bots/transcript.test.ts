import { expect, test } from "vitest";
import { Transcript } from "./transcript.ts";

test("a transcript joins the pieces of a note, and holds nothing that a terminal would obey", () => {
  const transcript = new Transcript();
  transcript.addMessage("sent", "question");
  for (const piece of ["thin", "king\r\n\u001b[2Jdo", "ne\n"]) transcript.addNote(piece);
  transcript.addMessage("answer", "answer");
  expect(transcript.lines()).toEqual(["> question", "! thinking", "! done", "< answer"]);
});

test("past its limit it drops the earliest notes, says so, and keeps every message", () => {
  const transcript = new Transcript();
  for (const letter of "abc") {
    transcript.addMessage("sent", letter);
    transcript.addNote(letter.repeat(40_000));
  }
  expect(transcript.lines()).toEqual([
    "(The first 56000 characters of standard error are left out.)",
    "> a",
    "> b",
    `! ${"b".repeat(24_000)}`,
    "> c",
    `! ${"c".repeat(40_000)}`,
  ]);
});

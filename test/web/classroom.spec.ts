// A teacher's browser and a pupil's, each on a computer of its own.
import { writeFileSync } from "node:fs";
import { test as base, chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { button, expect, expectAccessible } from "../support/browser.ts";
import { CAN_MAKE_COMPUTERS, makeSchool, SCHOOL, VIRTUAL } from "../support/computers.ts";
import { startServer } from "../support/server.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  school: async ({}, use) => {
    const { teacher, pupil, close } = await makeSchool();
    const server = await startServer({ prefix: teacher.prefix, port: 4747 });
    const browsers = [];
    const browse = async (computer) => {
      const [options, script] = [chromiumOptions(), test.info().outputPath(`browser-${browsers.length}`)];
      const command = `exec ${computer.prefix.join(" ")} "${options.executablePath}" "$@"`;
      writeFileSync(script, `#!/bin/sh\n${command}\n`, { mode: 0o755 });
      browsers.push(await chromium.launch({ ...options, executablePath: script }));
      return browsers.at(-1).newPage();
    };
    await use({ server, teacher: await browse(teacher), pupil: await browse(pupil) });
    for (const browser of browsers) await browser.close();
    await server.stop();
    close();
  },
});

test.skip(!CAN_MAKE_COMPUTERS, "It needs network namespaces.");

test("a teacher opens a room to the network, sees a pupil arrive, and closes it again", async ({
  school: { server, teacher, pupil },
}) => {
  await teacher.goto(`${server.address}#/room`);
  await button(teacher, "Make a room").click();
  const [reach, address] = [teacher.locator(".reach"), teacher.locator(".room-address")];
  await expect(reach).toContainText("This link works on this computer alone.");
  await button(teacher, "Open to this network").dblclick();
  await expect(reach).toContainText("Anyone on this network can connect. No other device has arrived yet.");
  await expect(address).toContainText(`${SCHOOL}:4747`);
  await expect(button(teacher, "Close to this network")).toBeFocused();

  await button(teacher, "If nobody can connect").click();
  await expect(teacher.getByRole("dialog")).toContainText(/firewall.*Guest networks/);
  await expectAccessible(teacher, ["light"]);
  for (const own of [VIRTUAL, SCHOOL]) {
    await teacher.getByRole("radio", { name: own }).click();
    await expect(address).toContainText(`${own}:4747`);
  }
  await teacher.keyboard.press("Escape");

  await pupil.goto(teacher.url().replace("127.0.0.1", SCHOOL));
  await pupil.getByLabel("Your name").fill("Ada");
  await button(pupil, "Join").click();
  await expect(reach).toContainText("Another device has arrived.");
  await button(pupil, "Invite").click();
  await expect(pupil.getByRole("dialog")).toContainText(SCHOOL);
  await expect(pupil.locator(".reach")).toHaveCount(0);

  await button(teacher, "Close to this network").click();
  await expect(pupil.locator(".room-head")).toContainText(/Reconnecting|does not answer|reach/);
  await button(teacher, "Open to this network").click();
  await expect(reach).toContainText("Another device has arrived.");
  await expect(teacher.getByRole("table", { name: "Standings" })).toContainText("Ada");

  // Every start is closed, and the page that was left open follows.
  await server.kill();
  await server.restart();
  await button(teacher, "Open to this network").click();
  await expect(address).toContainText(SCHOOL);
  await teacher.goto(`${server.address}#/`);
  await button(teacher, "Options").click();
  await button(teacher, "Close to this network").click();
  await expect(reach).toContainText("Only this computer can connect.");
  await teacher.keyboard.press("Escape");

  // A room may be over by the time that its host is back, so the list of rooms can open the network too.
  await teacher.goto(`${server.address}#/room`);
  await button(teacher.locator(".own-rooms"), "Open to this network").click();
  await expect(reach).toContainText("Another device has arrived.");
});

import { expect, PHONE, test } from "../support/browser.ts";
import { layoutFaultsOf } from "../support/screens.ts";

test.use(PHONE);

test("every screen fits a phone, upright and on its side", async ({ page }) => {
  expect(await layoutFaultsOf(page)).toEqual([]);
});

// Finds text that is not translated, as the only Latin letters on a Russian page.
import { STARS } from "../../src/server/rooms/formats/strangers.ts";

/** Takes the Latin letters out of the Russian messages too, which name keys and commands. */
export function disguiseRussian(page) {
  return page.route("**/messages/ru.*", async (route) => {
    await route.fulfill({ json: allDisguised(await (await route.fetch()).json()) });
  });
}

export async function untranslatedIn(page) {
  const texts = await page.evaluate(allText);
  return texts.filter((text) => /[a-z]{2}/i.test(text.replace(NEVER_TRANSLATED, "")));
}

/** A compiled message with a Cyrillic letter for each Latin one. Its tags and the names of its values stay. */
function disguised(message) {
  if (typeof message === "string") {
    const cyrillic = (letter) => String.fromCharCode(letter.charCodeAt(0) + 975);
    return message.replace(/<\/?\w+>|[a-z]/gi, (found) => (found.length > 1 ? found : cyrillic(found)));
  }
  return message.map((token) => {
    if (typeof token === "string") return disguised(token);
    return typeof token[2] === "object" && token[1] !== "date"
      ? [token[0], token[1], allDisguised(token[2])]
      : token;
  });
}

const allDisguised = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([id, each]) => [id, id === "offset" ? each : disguised(each)]),
  );

/** Runs in the page. Everything that a player can read or hear there. */
function allText() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(":not(noscript, code, [lang])")) {
    for (const name of [
      "aria-label",
      "aria-valuetext",
      "aria-roledescription",
      "title",
      "placeholder",
      "alt",
    ]) {
      texts.push(element.getAttribute(name));
    }
    for (const node of element.childNodes)
      if (node instanceof Text && !element.matches("textarea")) texts.push(node.data);
    for (const part of ["::before", "::after"])
      texts.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1]);
  }
  return texts.filter(Boolean);
}

/** The product, the players of the walk, keys and addresses. */
const NEVER_TRANSLATED = new RegExp(
  [
    "Flotilla",
    "Ada",
    "Bartholomew Cubbins",
    ...STARS.map((star) => `${star} `),
    "^(Tab|/room)$",
    "…\\w{4}",
    "\\S*127.0.0.1\\S*",
  ].join("|"),
  "g",
);

// A terminal reports letters and not keys, so the places of the keys must be known here.

const LATIN = "qwertyuiopasdfghjklzxcvbnm";
/** What the same keys type on a Russian keyboard, and on a Greek one, whose Q key types no letter. */
const OTHER_LAYOUTS = ["йцукенгшщзфывапролдячсмить", "qςερτυθιοπασδφγηξκλζχψωβνμ"];

/** What the keys that typed this lower-case text would have typed on a Latin keyboard. */
export function byKeyPlaces(text: string): string {
  return text.replace(/\p{L}/gu, (letter) => {
    const layout = OTHER_LAYOUTS.find((letters) => letters.includes(letter));
    return layout ? LATIN.charAt(layout.indexOf(letter)) : letter;
  });
}

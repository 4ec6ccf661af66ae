/**
 * A browser that translates a page swaps its text nodes for `<font>` elements. Preact would go on writing to the nodes that were
 * taken out, and the text would freeze. So they are put back, emptied, and the translation goes as soon as one of them changes.
 */
export function followBrowserTranslation(): void {
  /** The text of the emptied nodes, by their parent. */
  const emptied = new WeakMap<Node, Map<Text, string>>();

  const putBack = ({ target, removedNodes, nextSibling }: MutationRecord): void => {
    const texts = emptied.get(target) ?? new Map<Text, string>();
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      if (!texts.has(node)) texts.set(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
    emptied.set(target, texts);
  };

  const dropTranslation = (parent: Node, changed: ReadonlySet<Node>): void => {
    for (const [node, text] of emptied.get(parent) ?? []) if (!changed.has(node)) node.data = text;
    if (emptied.delete(parent)) for (const font of [...parent.childNodes].filter(isFont)) font.remove();
  };

  const dropCopies = ({ target, addedNodes }: MutationRecord): void => {
    for (const node of addedNodes)
      if (node instanceof Text && emptied.get(target)?.has(node) === false) node.remove();
  };

  const observer = new MutationObserver((records) => {
    const targets = new Set(records.map(({ target }) => target));
    const translated = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map(({ target }) => target),
    );
    // Last first, so that each node's neighbour is back before it.
    for (const record of records.toReversed()) {
      const { target } = record;
      if (translated.has(target)) {
        putBack(record);
        continue;
      }
      // "Show original" may put a copy of the text in a font's place, and Preact knows only its own node.
      if ([...record.removedNodes].some(isFont)) dropCopies(record);
      dropTranslation(target instanceof Text ? (target.parentNode ?? target) : target, targets);
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

function isFont({ nodeName }: Node): boolean {
  return nodeName === "FONT";
}

// "Translate this page" swaps text nodes for nodes of its own, and Preact would go on writing to
// the old ones. So each is put back, emptied, to hold its place. When Preact next changes that
// element, the translation is removed and the texts are filled again, to be translated afresh.

import { options } from "preact";

/** Nodes that Preact did not make. */
const foreign = new WeakSet<Node>();
/** Nodes that the translator has taken out. If one comes back, it has only been moved. */
const taken = new WeakSet<Node>();
/** What each emptied text said. */
const emptied = new WeakMap<Node, string>();

function refill(node: Node): void {
  const words = emptied.get(node);
  if (words !== undefined) node.nodeValue = words;
  emptied.delete(node);
}

function holdPlaces(changes: MutationRecord[]): void {
  for (const { addedNodes, removedNodes } of changes) {
    for (const node of removedNodes) taken.add(node);
    for (const node of addedNodes) if (!taken.has(node)) foreign.add(node);
  }
  // Last first, so that the neighbour which each change names is back in its place.
  for (const { target, addedNodes, removedNodes, nextSibling } of changes.reverse()) {
    // "Show original" may bring back the very node that it took.
    for (const node of addedNodes) if (emptied.has(node)) refill(node);
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || foreign.has(node)) continue;
      if (!emptied.has(node)) emptied.set(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
}

function dropTranslations(changes: MutationRecord[]): void {
  for (const { target } of changes) emptied.delete(target);
  const touched = changes.map(({ target }) =>
    target instanceof Text ? target.parentNode : target,
  );
  for (const element of new Set(touched)) {
    for (const node of [...(element?.childNodes ?? [])]) {
      if (foreign.has(node)) node.remove();
      else refill(node);
    }
  }
}

/** Keeps what Preact has drawn in `root` up to date while a browser translates it. */
export function allowTranslation(root: Element): void {
  const onForeign = (changes: MutationRecord[]) => {
    holdPlaces(changes);
    observer.takeRecords();
  };
  const observer = new MutationObserver(onForeign);
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  // Changes made during a draw are Preact's, and all others are the translator's.
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      onForeign(observer.takeRecords());
      draw();
      dropTranslations(observer.takeRecords());
      observer.takeRecords();
    });
}

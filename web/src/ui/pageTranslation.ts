// A browser that translates a page swaps our text nodes for its own. Preact would go on writing to
// the old ones, and leave a stale score on screen. So ours go back in for each render, and
// wherever that changes nothing, the translation returns before anything is painted.

import { options } from "preact";

/** The children that we gave to each element that has been translated. */
const ours = new Map<Element, Node[]>();
const isText = (node: Node) => node instanceof Text;

function childrenBefore(parent: Element, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.reverse()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(children.indexOf(previousSibling as Node) + 1, 0, ...removedNodes);
  }
  return children;
}

function noteTranslations(changes: MutationRecord[]) {
  for (const { target, removedNodes } of changes) {
    if (!(target instanceof Element) || ours.has(target) || target.closest("font")) continue;
    const own = () => changes.filter((change) => change.target === target);
    if ([...removedNodes].some(isText)) ours.set(target, childrenBefore(target, own()));
  }
}

const isSame = (a: Node[], b: Node[]) => a.length === b.length && a.every((n, i) => n === b[i]);

function untranslated(render: () => void) {
  const theirs = new Map([...ours.keys()].map((parent) => [parent, [...parent.childNodes]]));
  for (const [parent, children] of ours) parent.replaceChildren(...children);
  const texts = new Map([...ours.keys()].map((parent) => [parent, parent.textContent]));
  render();
  for (const [parent, children] of ours) {
    const isAsItWas =
      parent.isConnected &&
      parent.textContent === texts.get(parent) &&
      isSame([...parent.childNodes], children);
    if (!isAsItWas) ours.delete(parent);
  }
  for (const parent of ours.keys()) parent.replaceChildren(...(theirs.get(parent) ?? []));
}

export function keepTranslationsFresh() {
  const observer = new MutationObserver(noteTranslations);
  observer.observe(document.body, { childList: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteTranslations(observer.takeRecords());
      untranslated(render);
      // These changes were our own.
      observer.takeRecords();
    });
}

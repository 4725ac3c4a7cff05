// Keeps Preact's rendering alive under a browser's page translation.
//
// A translator takes text nodes out of the document and puts nodes of its own in their place (Chrome's are <font>s).
// Preact would go on updating the nodes that were taken out. So they are put back, emptied, beside the translation.
// When Preact next changes the children of that element, the translation is dropped and the texts are filled in again,
// and the translator takes them up as it does any new text. An element that does not change keeps its translation.

import { options } from "preact";

interface Translation {
  /** Preact's children of the element. */
  own: Set<Node>;
  /** What its emptied text nodes said. */
  originals: Map<Text, string>;
  /** The translator's children. */
  foreign: Set<Node>;
}

const translations = new WeakMap<Node, Translation>();
/** The text nodes that Preact has made. Other code may do with its own as it likes. */
const renderedTexts = new WeakSet<Node>();

/** Call it before `root` is rendered. It works until the function that it returns is called. */
export function supportPageTranslation(root: Element): () => void {
  const observer = new MutationObserver((records) => handle(records, afterTranslator));
  const handle = (records: MutationRecord[], handler: typeof afterRender) => {
    for (const [parent, changes] of byParent(records)) handler(parent, changes);
    observer.takeRecords();
  };
  observer.observe(root, { subtree: true, childList: true, characterData: true, characterDataOldValue: true });

  // All of Preact's updates pass through here, which tells its changes from anybody else's.
  const { debounceRendering: schedule, diffed } = options;
  options.debounceRendering = (render) =>
    (schedule ?? queueMicrotask)(() => {
      handle(observer.takeRecords(), afterTranslator);
      render();
      handle(observer.takeRecords(), afterRender);
    });
  options.diffed = (vnode) => {
    // A text has no type. `__e` is its node, under the name that Preact keeps stable for add-ons such as signals.
    const node = (vnode as { __e?: Node }).__e;
    if (node && !vnode.type) renderedTexts.add(node);
    diffed?.(vnode);
  };
  return () => {
    Object.assign(options, { debounceRendering: schedule, diffed });
    observer.disconnect();
  };
}

function byParent(records: MutationRecord[]): Map<Node, MutationRecord[]> {
  const groups = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const parent = record.type === "childList" ? record.target : record.target.parentNode;
    if (parent) groups.get(parent)?.push(record) ?? groups.set(parent, [record]);
  }
  return groups;
}

function afterRender(parent: Node, changes: MutationRecord[]): void {
  const translation = translations.get(parent);
  if (!translation) return;
  for (const { target } of changes) translation.originals.delete(target as Text);
  dropTranslation(parent, translation);
}

function afterTranslator(parent: Node, changes: MutationRecord[]): void {
  const known = translations.get(parent);
  // A signal that is a child in JSX writes to its text node without a render.
  if (changes.some(({ target }) => known?.originals.has(target as Text) && target.nodeValue)) {
    afterRender(parent, changes);
    return;
  }
  if (!known && !changes.some(({ removedNodes }) => [...removedNodes].some(isRenderedText))) return;

  const own = childrenBefore(parent, changes).filter((node) => !known?.foreign.has(node));
  const originals = known?.originals ?? new Map<Text, string>();
  let next: Node | null = null;
  for (const node of own.toReversed()) {
    if (isRenderedText(node) && node.parentNode !== parent) {
      if (!originals.has(node)) originals.set(node, node.data);
      if (node.parentNode) node.replaceWith(node.cloneNode());
      node.data = "";
      parent.insertBefore(node, next);
    }
    if (node.parentNode === parent) next = node;
  }
  const foreign = new Set([...parent.childNodes].filter((node) => !own.includes(node)));
  const translation = { own: new Set(own), originals, foreign };
  translations.set(parent, translation);
  // The reader has asked for the original again.
  if (!foreign.size) dropTranslation(parent, translation);
}

function dropTranslation(parent: Node, { own, originals, foreign }: Translation): void {
  translations.delete(parent);
  for (const [node, text] of originals) node.data = text;
  // A translator may have moved an element of the sentence into a node of its own.
  for (const node of foreign) (node as ChildNode).replaceWith(...[...own].filter((each) => node.contains(each)));
}

/** The children as they were, found by undoing the changes on a list. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    children = children.filter((node) => ![...addedNodes].includes(node));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function isRenderedText(node: Node): node is Text {
  return renderedTexts.has(node);
}

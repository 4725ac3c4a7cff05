// What people called themselves, and moves in notation: a browser's page translation has to leave both alone.

import { options } from "preact";

/** Marks every `<bdi>` (a name) and `<code>` (notation) that is rendered from now on as `translate="no"`. */
export function protectNamesAndNotation(): void {
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    if (vnode.type === "bdi" || vnode.type === "code") Object.assign(vnode.props, { translate: false });
    earlier?.(vnode);
  };
}

/** A sentence in which each of `names` that stands as a word of its own is a `<bdi>`. */
export function WithNames({ text, names }: { text: string; names: readonly string[] }) {
  const escaped = names
    .filter(Boolean)
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${escaped.join("|")})(?![\\p{L}\\p{N}])`, "u");
  const parts = escaped.length ? text.split(pattern) : [text];
  // A translator may change the order of the parts, so another sentence gets another element.
  return (
    <span key={text}>{parts.map((part, index) => (index % 2 ? <bdi key={index}>{part}</bdi> : part || null))}</span>
  );
}

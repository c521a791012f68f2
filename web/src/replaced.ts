/** A copy with one item changed. Safari has `Array.prototype.with` only from version 16. */
export const replaced = <Item>(items: readonly Item[], index: number, item: Item): Item[] =>
  items.map((old, at) => (at === index ? item : old));

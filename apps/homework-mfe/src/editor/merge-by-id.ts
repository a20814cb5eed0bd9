/** Two versions of a value, and the one that both began as. */
export interface Versions<Value> {
  base: Value;
  theirs: Value;
  mine: Value;
}

export interface Merged<Item> {
  items: Item[];
  /** Their version of each item in which a change of theirs gave way to one of mine. */
  overruled: Item[];
}

/** Keeps what either side has added, changed or removed, in my order. Where both changed a field, mine wins. */
export function mergeById<Item extends { id: string }>(
  { base, theirs, mine }: Versions<Item[]>,
  mergeOne: (versions: Versions<Item>) => { item: Item; overrules: boolean },
): Merged<Item> {
  const find = (items: Item[], id: string) => items.find((item) => item.id === id);
  const merged: Merged<Item> = { items: [], overruled: [] };
  for (const own of mine) {
    const [before, other] = [find(base, own.id), find(theirs, own.id)];
    if (!other) {
      if (!isSame(before, own)) merged.items.push(own);
      continue;
    }
    const { item, overrules } = before
      ? mergeOne({ base: before, theirs: other, mine: own })
      : { item: own, overrules: !isSame(own, other) };
    merged.items.push(item);
    if (overrules) merged.overruled.push(other);
  }
  for (const other of theirs.filter(({ id }) => !find(mine, id))) {
    const before = find(base, other.id);
    if (!before) merged.items.push(other);
    else if (!isSame(before, other)) merged.overruled.push(other);
  }
  return merged;
}

export function mergeFields<Item extends object>({
  base,
  theirs,
  mine,
}: Versions<Item>): { item: Item; overrules: boolean } {
  const changed = (Object.keys(mine) as (keyof Item)[]).filter((name) => !isSame(base[name], mine[name]));
  return {
    item: { ...theirs, ...Object.fromEntries(changed.map((name) => [name, mine[name]])) },
    overrules: changed.some((name) => !isSame(theirs[name], base[name]) && !isSame(theirs[name], mine[name])),
  };
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

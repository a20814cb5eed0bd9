import { useState } from 'react';

/** Keeps items in the order in which they were first seen, so that none moves under the cursor. New ones go last. */
export function useSteadyOrder<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const [order, setOrder] = useState(() => new Set(items.map(keyOf)));
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  const keys = new Set([...order, ...byKey.keys()]);
  if (keys.size > order.size) setOrder(keys);
  return [...keys].flatMap((key) => byKey.get(key) ?? []);
}

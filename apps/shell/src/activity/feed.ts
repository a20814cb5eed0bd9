import type { Activity } from '@chalkpost/api-client';

/** The newest entries, with no gap between them, and where the older ones begin. */
export interface Feed {
  items: Activity[];
  nextCursor: string | null;
}

/**
 * Puts what is new on top, and keeps the end where it was, so that nothing moves under a reader.
 * If the two do not meet, entries lie between them, and the feed starts again.
 */
export function withNewest(held: Feed | undefined, newest: Feed): Feed {
  const places = new Map(held?.items.map((entry, place) => [keyOf(entry), place]));
  const shared = newest.items.findLast((entry) => places.has(keyOf(entry)));
  if (!held || !shared) return newest;
  const top = newest.items.slice(0, newest.items.indexOf(shared) + 1);
  const rest = held.items.slice((places.get(keyOf(shared)) ?? 0) + 1);
  return withOlder({ ...newest, items: top }, { ...held, items: rest });
}

export function withOlder(held: Feed, older: Feed): Feed {
  const shown = new Set(held.items.map(({ id }) => id));
  return { ...older, items: [...held.items, ...older.items.filter(({ id }) => !shown.has(id))] };
}

// A round of reminders keeps its id, but moves to the top with each message.
function keyOf({ id, createdAt }: Activity) {
  return `${id} ${createdAt}`;
}

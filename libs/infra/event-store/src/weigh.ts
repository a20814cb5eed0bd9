const BYTES_PER_VALUE = 32;

/** A generous estimate of a state's size in memory. Shared objects count once. */
export function weigh(state: unknown, seen = new Set<object>()): number {
  if (typeof state === 'string') return BYTES_PER_VALUE + 2 * state.length;
  if (typeof state !== 'object' || state === null || seen.has(state)) return BYTES_PER_VALUE / 4;
  seen.add(state);
  let bytes = BYTES_PER_VALUE;
  const parts = Symbol.iterator in state ? (state as Iterable<unknown>) : Object.values(state);
  for (const part of parts) bytes += weigh(part, seen);
  return bytes;
}

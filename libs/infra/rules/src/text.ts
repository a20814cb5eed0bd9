/**
 * Postgres refuses NUL and lone surrogates. One of them in an accepted event would stop the
 * projector for every teacher, so both become U+FFFD before anything is appended.
 */
export function storable<Value>(value: Value): Value {
  return mapStrings(value, (text) => text.toWellFormed().replaceAll('\0', '\uFFFD'));
}

/** A copy of any JSON value, with each string in it changed. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]),
  ) as Value;
}

/**
 * Postgres refuses NUL and lone surrogates. One of them in an accepted event would stop the
 * projector for every teacher, so both become U+FFFD before anything is appended.
 */
export function storable<Value>(value: Value): Value {
  if (typeof value === 'string') return value.toWellFormed().replaceAll('\0', '\uFFFD') as Value;
  if (Array.isArray(value)) return value.map(storable) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, storable(item)])) as Value;
}

export function isLongerThan(text: string, codePoints: number): boolean {
  return text.length > codePoints && [...text].length > codePoints;
}

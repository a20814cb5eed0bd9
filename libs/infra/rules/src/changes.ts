/** Whether two values made of plain data are alike. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** `current` with the given fields applied, or undefined if that would change nothing. */
export function withChanges<Fields extends object>(
  current: Fields,
  given: Partial<Fields>,
): Fields | undefined {
  const changes = Object.entries(given).filter(
    ([field, value]) => value !== undefined && !isSame(value, current[field as keyof Fields]),
  );
  return changes.length > 0 ? { ...current, ...Object.fromEntries(changes) } : undefined;
}

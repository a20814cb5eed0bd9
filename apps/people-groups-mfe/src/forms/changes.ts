/** Only what the teacher changed is sent, so that a change made elsewhere meanwhile is not undone. */
export function changes<Values extends object>(before: Values, after: Values): Partial<Values> {
  const changed = Object.entries(after).filter(([name, value]) => value !== before[name as keyof Values]);
  return Object.fromEntries(changed) as Partial<Values>;
}

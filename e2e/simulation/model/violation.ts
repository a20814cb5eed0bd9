export class Violation extends Error {}

export function demand(holds, what) {
  if (!holds) throw new Violation(what);
}

/** One of the SDK's parameter types as it arrives in a form: any field may be missing, and every value is text. */
export type Sent<Params> = Params extends readonly (infer Item)[]
  ? Sent<Item>[]
  : Params extends string
    ? Params
    : Params extends boolean | number
      ? `${Params}`
      : { [Name in keyof Params]?: Sent<NonNullable<Params[Name]>> };

type Branch = Record<string, unknown>;

/** Reads Stripe's nested form encoding, as in `items[0][price]=price_1`. */
export function readForm(encoded: string): object {
  const root = Object.create(null) as Branch;
  for (const [name, value] of new URLSearchParams(encoded)) {
    const path = name.replaceAll(']', '').split('[');
    path.reduce((branch, step, depth) => {
      const next = path[depth + 1];
      if (next === undefined) branch[step] = value;
      else branch[step] ??= /^\d+$/.test(next) ? [] : Object.create(null);
      return branch[step] as Branch;
    }, root);
  }
  return root;
}

/** An empty value removes its key. */
export function metadataOf(
  sent: '' | Record<string, string | undefined> | undefined,
  before: Record<string, string> = {},
): Record<string, string> {
  if (sent === '') return {};
  const entries = Object.entries({ ...before, ...sent });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => Boolean(entry[1])));
}

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
  total: number;
}

/** The page that a request asks for. A cursor is an offset. */
export function pageOf<Item>(all: Item[], { url }: Request): Page<Item> {
  const query = new URL(url).searchParams;
  const from = Number(query.get('cursor'));
  const to = from + Number(query.get('limit') ?? 50);
  return { items: all.slice(from, to), nextCursor: to < all.length ? String(to) : null, total: all.length };
}

/** Keeps the rows that equal the request's query in each of these fields that it gives. */
export function narrowed<Row>(rows: Row[], { url }: Request, ...fields: (keyof Row & string)[]): Row[] {
  const query = new URL(url).searchParams;
  return rows.filter((row) =>
    fields.every((name) => !query.has(name) || query.get(name) === String(row[name])),
  );
}

export function contains(search: string | null | undefined, ...texts: (string | undefined)[]): boolean {
  return texts
    .join('\n')
    .toLowerCase()
    .includes(search?.toLowerCase() ?? '');
}

/** Whether a row fits a filter such as `active=true`, which may be missing. */
export function fits(filter: string | null | undefined, value: boolean): boolean {
  return !filter || filter === String(value);
}

/** Applies `owing` and `archived`, and then `sort` and `direction`, to people or groups. */
export function arranged<Row extends { owedCount: number; overdueCount: number; archivedAt: string | null }>(
  rows: Row[],
  { url }: Request,
  fields: Record<string, keyof Row>,
): Row[] {
  const query = new URL(url).searchParams;
  const owing = query.get('owing') as 'owed' | 'overdue' | null;
  const field = fields[query.get('sort') ?? ''];
  const sign = query.get('direction') === 'desc' ? -1 : 1;
  const key = (row: Row) => String((field && row[field]) ?? '');
  return rows
    .filter(({ archivedAt }) => Boolean(archivedAt) === (query.get('archived') === 'true'))
    .filter((row) => !owing || row[`${owing}Count`] > 0)
    .sort((one, other) => sign * key(one).localeCompare(key(other), 'en', { numeric: true }));
}

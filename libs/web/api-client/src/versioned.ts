import { answer } from './client';

export interface Versioned<Values> {
  values: Values;
  /** For `If-Match`. */
  version?: string;
}

/** Converts a response to a form's values, and keeps its `ETag`. */
export async function versioned<Data, Values>(
  call: Promise<{ data?: Data; response: Response }>,
  toValues: (data: Data) => Values,
): Promise<Versioned<Values>> {
  const values = toValues(await answer(call));
  return { values, version: (await call).response.headers.get('ETag') ?? undefined };
}

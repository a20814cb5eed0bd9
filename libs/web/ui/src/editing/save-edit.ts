import { statusOf, type Versioned } from '@chalkpost/api-client';
import { changesIn, conflictsIn, type Edit, type EditFields } from './edit';

export interface Writing<Values> {
  changes: Partial<Values>;
  /** All that is saved, with the changes in it. */
  values: Values;
  /** The version that was read. The server must refuse with 412 if it has another by now. */
  version: string | undefined;
}

export interface Saving<Values, Output> {
  /** What the server has now. */
  saved: Values;
  /** Missing if a conflict kept the changes back. */
  written?: { changes: Partial<Values>; output: Output };
}

interface Server<Values, Output> {
  read: () => Promise<Versioned<Values>>;
  write: (writing: Writing<Values>) => Promise<Output>;
}

const mostTries = 3;

/**
 * Compares with the latest saved values, and writes only if they are still current. So a concurrent change to
 * another field needs no prompt, and one to the same field is never missed.
 */
export async function saveEdit<Values, Output>(
  edit: Edit<Values>,
  fields: EditFields<Values>,
  { read, write }: Server<Values, Output>,
): Promise<Saving<Values, Output>> {
  const changes = changesIn(edit, fields);
  for (let tries = 1; ; tries++) {
    const { values: saved, version } = await read();
    if (conflictsIn(edit, saved, fields).length > 0) return { saved };
    const values = { ...saved, ...changes };
    try {
      return { saved: values, written: { changes, output: await write({ changes, values, version }) } };
    } catch (error) {
      if (statusOf(error) !== 412 || tries === mostTries) throw error;
    }
  }
}

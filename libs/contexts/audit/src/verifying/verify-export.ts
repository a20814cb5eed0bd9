import type { Seal } from '../export/lines';
import { ExportReader, type ExportFile } from './export-reader';
import { HistoryFault } from './fault';

export type { ExportFile, Seal };

export interface Expectations {
  /** Without it, the seal only shows that the file is whole, and not who made it. */
  key?: string;
  onEvent?: (count: number) => void;
}

export async function verifyExport(file: ExportFile, { key, onEvent }: Expectations = {}): Promise<Seal> {
  const lines = ExportReader.read(file);
  let count = 0;
  let next;
  while (!(next = await lines.next()).done) onEvent?.(++count);
  const seal = next.value;
  if (key !== undefined && seal.publicKey !== key)
    throw new HistoryFault(`The seal was made with another key: ${seal.publicKey}.`);
  return seal;
}

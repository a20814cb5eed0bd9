import { nameKey } from '@chalkpost/projections';

/** Numbers are padded, so that "Unit 2" sorts before "Unit 10". */
export function titleKey(title: string, id: string): string {
  return nameKey(
    title.replace(/\d+/g, (digits) => digits.padStart(6, '0')),
    id,
  );
}

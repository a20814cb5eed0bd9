import { z } from 'zod';

const UNITS = ['', 'K', 'M', 'G', 'T'];
const SIZE = /^(\d+(?:\.\d+)?) ?([KMGT]?)i?B?$/i;

export const storageVariables = z.object({
  /** In bytes. */
  STORAGE_PER_ACCOUNT: z
    .string()
    .trim()
    .transform(toBytes)
    .refine((bytes) => bytes >= 1024, 'must be a size such as 500MB or 20GB, or off')
    .optional(),
});

function toBytes(text: string): number {
  if (text === 'off') return Infinity;
  const [, count, unit = ''] = SIZE.exec(text) ?? [];
  return Math.round(Number(count) * 1024 ** UNITS.indexOf(unit.toUpperCase()));
}

import { z } from 'zod';

/** `docs/auditors/export-format.md` describes it. Every later release must go on verifying and replaying this one. */
export const FORMAT = 1;

const hex = (bytes: number): z.ZodString => z.string().regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`));
const object = z.record(z.string(), z.unknown());

export const envelope = z.object({
  id: z.string(),
  stream: z.string(),
  revision: z.int(),
  occurredAt: z.iso.datetime(),
  teacher: z.string(),
  actor: z.string(),
  correlationId: z.string(),
  causationId: z.string(),
  commandId: z.string(),
});

export const eventLine = envelope.extend({
  type: z.string(),
  version: z.int().positive(),
  data: object,
  text: object.optional(),
  personal: object.nullish(),
  notesWithheld: z.boolean().optional(),
  stored: z.object({ body: z.string(), hash: hex(32) }),
  digest: hex(32),
});

export const sealLine = z.object({
  type: z.literal('Seal'),
  format: z.literal(FORMAT),
  occurredAt: z.iso.datetime(),
  teacher: z.string(),
  timeZone: z.string(),
  events: z.int(),
  digest: z.string(),
  publicKey: hex(32),
  signature: hex(64),
});

export type EventLine = z.infer<typeof eventLine>;
export type Seal = z.infer<typeof sealLine>;

type LastField = 'digest' | 'signature';

/** A line's last field is a digest or signature over its opening, which is every byte before that field. */
export function closing(field: LastField, value: string): string {
  return `,"${field}":"${value}"}`;
}

export function openingOf(fields: object): string {
  return JSON.stringify(fields).slice(0, -1);
}

export function openingIn(line: Buffer, field: LastField, value: string): Buffer | undefined {
  const end = Buffer.from(closing(field, value));
  return line.subarray(-end.length).equals(end) ? line.subarray(0, -end.length) : undefined;
}

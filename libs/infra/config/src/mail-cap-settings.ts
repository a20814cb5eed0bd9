import { z } from 'zod';

/** How many messages an account may cause in a day. */
export interface MailCapSettings {
  usual: number;
  /** For an account on a paid price plan. */
  paid: number;
}

/**
 * Five classes with copies to guardians and a reminder fit in `usual`. `paid` covers a message to the largest
 * audience, with copies.
 */
const FOR_STRANGERS: MailCapSettings = { usual: 500, paid: 10_000 };

export const mailCapVariables = z.object({
  MAIL_PER_ACCOUNT_PER_DAY: z
    .string()
    .trim()
    .regex(/^(off|[1-9]\d{0,8})$/, 'must be a whole number of at least 1, or off')
    .optional(),
});

export function toMailCapSettings(
  { MAIL_PER_ACCOUNT_PER_DAY: given }: z.infer<typeof mailCapVariables>,
  strangersCanSignUp: boolean,
): MailCapSettings | undefined {
  if (given === undefined) return strangersCanSignUp ? FOR_STRANGERS : undefined;
  return given === 'off' ? undefined : { usual: Number(given), paid: Number(given) };
}

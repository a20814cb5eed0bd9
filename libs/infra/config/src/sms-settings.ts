import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';
import { decodePart, urlLike } from './url-variables';

export const smsVariables = z.object({
  SMS_URL: urlLike(/^https?$/, 'https://sms.school.example/send').optional(),
  SMS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII without spaces')
    .optional(),
});

export interface SmsSettings {
  /** Without user and password, which `fetch` refuses. */
  url: string;
  authorization?: string;
}

export function toSmsSettings({ SMS_URL, SMS_TOKEN }: z.infer<typeof smsVariables>): SmsSettings | undefined {
  if (!SMS_URL) {
    if (SMS_TOKEN) throw new CannotStart('SMS_TOKEN is set, but SMS_URL is not');
    return undefined;
  }
  const url = new URL(SMS_URL);
  if (!url.username && !url.password)
    return { url: url.href, authorization: SMS_TOKEN && `Bearer ${SMS_TOKEN}` };
  if (SMS_TOKEN) throw new CannotStart('Set SMS_TOKEN or put a user and password in SMS_URL, but not both');
  const login = Buffer.from(decodePart('SMS_URL', `${url.username}:${url.password}`)).toString('base64');
  return { url: url.origin + url.pathname + url.search, authorization: `Basic ${login}` };
}

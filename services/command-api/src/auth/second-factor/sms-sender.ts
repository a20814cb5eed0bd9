import type { Secret, SmsSettings } from '@chalkpost/config';
import { log } from '@chalkpost/runtime';
import type { AuthRateLimiter } from '../rate-limits/auth-rate-limiter';
import { refusal } from '../refusals';
import { countAttempt, type AttemptLimit } from './attempt-limits';

const TIME_LIMIT = 10_000;

const message = 'Too many text messages have been sent.';

const sendLimits: AttemptLimit[] = [
  { name: 'text', max: 5, window: 60 * 60, message },
  { name: 'text-daily', max: 15, window: 24 * 60 * 60, message },
];

/** Sends codes through the operator's gateway, who pays for each. */
export class SmsSender {
  constructor(
    private readonly gateway: SmsSettings | undefined,
    private readonly rateLimiter: AuthRateLimiter,
    private readonly secret: Secret,
  ) {}

  get available(): boolean {
    return this.gateway !== undefined;
  }

  /** Anyone can type any number, so a number that is not proved yet has a limit across accounts as well. */
  sendToNewNumber(teacher: string, phone: string, code: string): Promise<void> {
    return this.post([teacher, this.secret.sign('phone-numbers', phone).toString('hex')], phone, code);
  }

  send(teacher: string, phone: string, code: string): Promise<void> {
    return this.post([teacher], phone, code);
  }

  private async post(subjects: string[], to: string, code: string): Promise<void> {
    if (!this.gateway)
      throw refusal('CONFLICT', 'SMS_OFF', 'Text messages are not set up on this installation.');
    for (const subject of subjects) await countAttempt(this.rateLimiter, subject, sendLimits);
    const { url, authorization } = this.gateway;
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(authorization && { authorization }) },
        body: JSON.stringify({ to, text: `${code} is your Chalkpost code. Do not share it with anyone.` }),
        redirect: 'error',
        signal: AbortSignal.timeout(TIME_LIMIT),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`It answered ${response.status}`);
    } catch (err) {
      log.error({ err }, 'The SMS gateway did not take a message');
      throw refusal(
        'BAD_GATEWAY',
        'SMS_FAILED',
        'The text message could not be sent. Please try again later.',
      );
    }
  }
}

export function phoneEnding(phone: string | undefined): string | null {
  return phone?.slice(-3) ?? null;
}

import { Secret, Settings } from '@chalkpost/config';
import { Injectable } from '@nestjs/common';
import type { Scope } from '../api-keys/key-scopes';
import { AuthRateLimiter, type RateLimit } from '../rate-limits/auth-rate-limiter';
import { AccountMailSender } from './account-mail-sender';
import {
  accountMessage,
  factorChangeText,
  type AccountMailText,
  type Addressee,
  type FactorChange,
} from './security-notices';

const HOUR = 60 * 60;

/** By recipient. No window is longer than its links work. */
const limitsByPurpose = {
  'sign-up': { window: 24 * HOUR, max: 5 },
  'new-address': { window: HOUR, max: 5 },
  password: { window: HOUR, max: 5 },
  notice: { window: 24 * HOUR, max: 5 },
} satisfies Record<string, RateLimit>;

type Purpose = keyof typeof limitsByPurpose;

const verbs: Record<Scope, string> = { read: 'read', write: 'change' };

/**
 * Mail about signing in. It holds secrets that expire, so it goes straight out and not through the
 * log. It repeats nothing that the requester typed, since a stranger can have it sent to anyone.
 */
@Injectable()
export class AccountMail {
  constructor(
    private readonly sender: AccountMailSender,
    private readonly settings: Settings,
    private readonly secret: Secret,
    private readonly rateLimiter: AuthRateLimiter,
  ) {}

  confirmAddress(to: Addressee, url: string): Promise<void> {
    return this.sendRateLimited('sign-up', to, {
      subject: 'Confirm your Chalkpost account',
      lead: 'Confirm that this address is yours, and you can log in and send your first homework.',
      action: { label: 'Confirm my address', url },
      closing: 'The link works for 24 hours. If you did not sign up, you can ignore this mail.',
    });
  }

  resetPassword(to: Addressee, url: string): Promise<void> {
    return this.sendRateLimited('password', to, {
      subject: 'Reset your Chalkpost password',
      lead: 'Somebody asked to reset the password of your Chalkpost account.',
      action: { label: 'Choose a new password', url },
      closing: 'The link works once, within an hour. If that was not you, your password stays as it is.',
    });
  }

  finishSignUp(to: Addressee, url: string): Promise<void> {
    return this.sendRateLimited('password', to, {
      subject: 'Finish signing up for Chalkpost',
      lead: 'Choose your password here. That confirms your address too, and you can log in.',
      action: { label: 'Choose my password', url },
      closing: 'The link works once, within an hour. If you did not sign up, you can ignore this mail.',
    });
  }

  alreadySignedUp(to: Addressee): Promise<void> {
    return this.sendRateLimited('notice', to, {
      subject: 'You already have a Chalkpost account',
      lead: 'Somebody tried to sign up with this address, which already has an account. Log in, or reset your password from the login page.',
      action: { label: 'Go to the login page', url: `${this.settings.publicUrl}/auth` },
      closing: 'If that was not you, nothing has changed.',
    });
  }

  confirmNewAddress(to: Addressee, url: string): Promise<void> {
    return this.sendRateLimited('new-address', to, {
      subject: 'Confirm your new Chalkpost address',
      lead: 'Somebody asked to move their Chalkpost account to this address. If you are asked to log in, use the old address one last time.',
      action: { label: 'Confirm my new address', url },
      closing: 'The link works once, within 24 hours. If that was not you, you can ignore this mail.',
    });
  }

  addressTaken(to: Addressee): Promise<void> {
    return this.sendRateLimited('notice', to, {
      subject: 'This address already has a Chalkpost account',
      lead: 'Somebody asked to move another Chalkpost account to this address. An address can have only one, so nothing has changed.',
      action: { label: 'Go to the login page', url: `${this.settings.publicUrl}/auth` },
      closing: 'If that was not you, you can ignore this mail.',
    });
  }

  addressChanged(former: Addressee): Promise<void> {
    return this.send(former, {
      subject: 'Your Chalkpost address was changed',
      lead: 'Your Chalkpost account has moved to another address. This one can no longer log in, and gets no replies to new homework.',
      closing: `If that was not you, write to ${this.settings.supportContact} at once.`,
    });
  }

  passwordChanged(to: Addressee): Promise<void> {
    return this.warn(
      to,
      'Your Chalkpost password was changed',
      'The password of your Chalkpost account was changed, and your other devices were signed out. API keys still work.',
    );
  }

  passwordWasReset(to: Addressee): Promise<void> {
    return this.send(to, {
      subject: 'Your Chalkpost password was reset',
      lead: 'A new password was set for your Chalkpost account, by a link sent to this address. Every device was signed out, and your API keys, auditor links and calendar feed have ended.',
      closing: `If that was not you, somebody can read this mailbox. Secure it, reset your password again, and write to ${this.settings.supportContact}.`,
    });
  }

  secondFactorChanged(to: Addressee, change: FactorChange): Promise<void> {
    return this.send(to, factorChangeText(change, this.settings.publicUrl, this.settings.supportContact));
  }

  keyCreated(to: Addressee, scopes: Scope[]): Promise<void> {
    return this.warn(
      to,
      'Your Chalkpost account has a new API key',
      `An API key was made for your Chalkpost account. Whoever has it can ${scopes.map((scope) => verbs[scope]).join(' and ')} your people and homework.`,
    );
  }

  /** A request does not wait for its mail: the time that took would tell which addresses have an account. */
  inBackground(work: Promise<void>): Promise<void> {
    this.sender.track(work);
    return Promise.resolve();
  }

  private warn(to: Addressee, subject: string, lead: string): Promise<void> {
    return this.send(to, {
      subject,
      lead,
      action: { label: 'Reset my password', url: `${this.settings.publicUrl}/auth?tab=forgot` },
      closing:
        'If that was not you, reset your password. That signs every device out and ends every API key, auditor link and calendar feed.',
    });
  }

  /**
   * For mail that anybody can have sent to any address. Each purpose has its own rate limit, so whoever uses one up
   * has left working links for that very purpose in the mailbox. Past it nothing is sent, and the response is the same.
   */
  private sendRateLimited(purpose: Purpose, to: Addressee, text: AccountMailText): Promise<void> {
    if (!this.settings.rateLimits) return this.send(to, text);
    const key = this.secret
      .sign('mail-recipients', `${purpose} ${to.email.toLowerCase()}`)
      .toString('base64url');
    return this.inBackground(
      this.rateLimiter
        .consume(key, limitsByPurpose[purpose])
        .then(({ allowed }) => (allowed ? this.send(to, text) : undefined)),
    );
  }

  private send(to: Addressee, text: AccountMailText): Promise<void> {
    return this.inBackground(this.sender.deliver(accountMessage(to, text)));
  }
}

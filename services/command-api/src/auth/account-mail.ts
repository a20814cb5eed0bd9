import { randomUUID } from 'node:crypto';
import { Settings } from '@chalkpost/config';
import { Mailer, MailPace, type Letter } from '@chalkpost/mail';
import { log } from '@chalkpost/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';

/**
 * Mail about signing in. It holds secrets that expire, so it goes straight out and not through the
 * log. It repeats nothing that the requester typed, since a stranger can have it sent to anyone.
 */
@Injectable()
export class AccountMail implements OnApplicationShutdown {
  private readonly onTheWay = new Set<Promise<unknown>>();

  constructor(
    private readonly mailer: Mailer,
    private readonly pace: MailPace,
    private readonly settings: Settings,
  ) {}

  confirmAddress(address: string, url: string): Promise<void> {
    return this.post(address, {
      subject: 'Confirm your Chalkpost account',
      lead: 'Confirm that this address is yours, and you can log in and send your first homework.',
      action: { label: 'Confirm my address', url },
      closing: 'The link works for 24 hours. If you did not sign up, you can ignore this mail.',
    });
  }

  resetPassword(address: string, url: string): Promise<void> {
    return this.post(address, {
      subject: 'Reset your Chalkpost password',
      lead: 'Somebody asked to reset the password of your Chalkpost account.',
      action: { label: 'Choose a new password', url },
      closing: 'The link works once, within an hour. If that was not you, your password stays as it is.',
    });
  }

  finishSignUp(address: string, url: string): Promise<void> {
    return this.post(address, {
      subject: 'Finish signing up for Chalkpost',
      lead: 'Choose your password here. That confirms your address too, and you can log in.',
      action: { label: 'Choose my password', url },
      closing: 'The link works once, within an hour. If you did not sign up, you can ignore this mail.',
    });
  }

  alreadySignedUp(address: string): Promise<void> {
    return this.post(address, {
      subject: 'You already have a Chalkpost account',
      lead: 'Somebody tried to sign up with this address, which already has an account. Log in, or reset your password from the login page.',
      action: { label: 'Go to the login page', url: `${this.settings.publicUrl}/auth` },
      closing: 'If that was not you, nothing has changed.',
    });
  }

  async onApplicationShutdown(): Promise<void> {
    while (this.onTheWay.size > 0) await Promise.all(this.onTheWay);
  }

  /** A request does not wait for its mail: the time that took would tell which addresses have an account. */
  inBackground(work: Promise<void>): Promise<void> {
    const tracked: Promise<unknown> = work
      .catch((err) => log.error({ err }, 'A sign-in mail could not be sent. Try `chalkpost doctor`.'))
      .finally(() => this.onTheWay.delete(tracked));
    this.onTheWay.add(tracked);
    return Promise.resolve();
  }
  private post(address: string, words: Omit<Letter, 'greeting'>): Promise<void> {
    const message = {
      id: randomUUID(),
      senderName: 'Chalkpost',
      to: { name: '', address },
      letter: { greeting: 'Hello,', ...words },
    };
    return this.inBackground(this.pace.jumpQueue().then(() => this.mailer.sendAtOnce(message)));
  }
}

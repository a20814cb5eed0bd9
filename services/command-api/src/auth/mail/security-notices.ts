import { randomUUID } from 'node:crypto';
import type { Letter, Message } from '@chalkpost/mail';

/** The account that a message is about, and the address that it goes to. */
export interface Addressee {
  id: string;
  email: string;
}

export type AccountMailText = Omit<Letter, 'greeting'>;

const factorChanges = {
  'totp-on': 'An authenticator app was added as a second step for signing in to your Chalkpost account.',
  'sms-on': 'A phone number was added as a second step for signing in to your Chalkpost account.',
  'totp-off':
    'The authenticator app was removed from your Chalkpost account. Signing in no longer asks for its code.',
  'sms-off':
    'The phone number was removed from your Chalkpost account. It gets no more codes for signing in.',
  'backup-codes': 'New backup codes were made for your Chalkpost account. The old ones no longer work.',
  'operator-reset':
    'Whoever runs Chalkpost has turned off two-step sign-in for your account. You can turn it on again on the Security page.',
};

export type FactorChange = keyof typeof factorChanges;

/** A reset leaves second factors as they are, so this also names whom to write to. */
export function factorChangeText(
  change: FactorChange,
  publicUrl: string,
  supportContact: string,
): AccountMailText {
  return {
    subject: 'Two-step sign-in was changed for your Chalkpost account',
    lead: factorChanges[change],
    action: { label: 'Review my security settings', url: `${publicUrl}/account/security` },
    closing: `If you did not do this or ask for it, reset your password and write to ${supportContact} at once.`,
  };
}

export function accountMessage(to: Addressee, text: AccountMailText): Message {
  return {
    id: randomUUID(),
    senderName: 'Chalkpost',
    about: [to.id],
    to: { name: '', address: to.email },
    letter: { greeting: 'Hello,', ...text },
  };
}

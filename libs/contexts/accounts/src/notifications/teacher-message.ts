import type { Letter, MailResult, Message } from '@chalkpost/mail';
import type { NotificationOutcome } from '../account/account-events.rules';
import type { OpenAccount } from '../account/account-state.rules';

export function teacherMessage(
  { id, about }: Required<Pick<Message, 'id' | 'about'>>,
  { email, profile }: OpenAccount,
  words: Omit<Letter, 'greeting'>,
  publicUrl: string,
): Message {
  const footer = [{ label: 'Preferences', url: `${publicUrl}/preferences` }];
  return {
    id,
    about,
    senderName: 'Chalkpost',
    to: { name: profile.fullName, address: email },
    letter: { greeting: `Hi ${profile.fullName},`, ...words, footer },
  };
}

export function outcomeOf(result: MailResult): NotificationOutcome {
  if ('transport' in result) return 'sent';
  return result.fault === 'discarded' ? 'discarded' : 'failed';
}

import type { MailResult, OpenAccount } from '@chalkpost/domain';
import type { Letter, Message } from '@chalkpost/mail';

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

export function outcomeOf(result: MailResult): 'sent' | 'failed' {
  return 'transport' in result ? 'sent' : 'failed';
}

import type { MailResult, NoticeOutcome, OpenAccount } from '@chalkpost/domain';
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

export function outcomeOf(result: MailResult): NoticeOutcome {
  if ('transport' in result) return 'sent';
  return result.fault === 'discarded' ? 'discarded' : 'failed';
}

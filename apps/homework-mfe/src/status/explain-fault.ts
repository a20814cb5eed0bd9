import type { Mail } from '@chalkpost/api-client';

/** What went wrong with a message and on whose side, and then the mail server's own words. */
export function explainFault({ outcome, fault, detail }: Pick<Mail, 'outcome' | 'fault' | 'detail'>): string {
  if (outcome === 'sent') return '';
  if (outcome === 'kept') return 'No mail server was set up, so it stayed in the local mailbox.';
  if (fault === 'discarded')
    return 'Chalkpost was restored from a backup, and cannot tell whether this had already been sent. It was not sent again.';
  if (outcome === 'withheld') return 'They have unsubscribed from your emails.';
  return [cause(outcome, fault), detail && `Reason: ${detail}`].filter(Boolean).join(' ');
}

function cause(outcome: Mail['outcome'], fault: Mail['fault']) {
  const theirs = fault === 'recipient';
  if (outcome === 'bounced' && fault !== 'server') return 'The email came back from this address.';
  if (outcome === 'delayed') {
    const why = theirs
      ? 'This address is not taking mail just now.'
      : 'The sending mail server has a problem.';
    return `${why} Chalkpost keeps trying.`;
  }
  return theirs ? 'This address was refused.' : 'The fault was in sending it, and not with this address.';
}

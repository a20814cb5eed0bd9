/**
 * Why no mail can be sent. Every teacher sees these texts, so they never quote a server, whose reply can name
 * a student.
 */
const causes = {
  unreachable: 'The mail server does not answer.',
  provider: 'The mailbox’s sign-in service does not answer.',
  encryption: 'The mail server gives no trusted encryption.',
  password: 'The mail server refuses Chalkpost’s user or password.',
  token: 'The mail server refuses Chalkpost’s sign-in to the mailbox.',
  'not-connected': 'The mailbox has not been connected yet.',
  revoked: 'Chalkpost’s access to the mailbox was revoked, or has expired.',
  client: 'The mail provider no longer knows Chalkpost’s client ID or secret.',
  sender: 'The mail server does not let Chalkpost send from its address.',
  unverified: 'The mail service has not verified the sender, or lets it write only to verified addresses.',
  paused: 'The mail provider has paused or blocked the account.',
  quota: 'The mail account has reached its provider’s sending limit.',
  relay: 'The mail server does not take mail from this machine, or not without a login.',
};

export type MailProblem = keyof typeof causes;

/** The problems that a test login reveals. The others show only when a message is refused. */
export const loginProblems: MailProblem[] = [
  'unreachable',
  'provider',
  'encryption',
  'password',
  'token',
  'not-connected',
  'revoked',
  'client',
];

export function describeMailProblem(problem: MailProblem): string {
  return causes[problem];
}

/** Whether the server is reachable but refuses, so that mail must wait for the operator however long that takes. */
export function needsOperator(problem?: MailProblem): boolean {
  return problem !== undefined && problem !== 'unreachable' && problem !== 'provider';
}

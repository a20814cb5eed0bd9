import { NoGrant } from '@chalkpost/oauth';

interface ImapError extends NodeJS.ErrnoException {
  authenticationFailed?: boolean;
  mailboxMissing?: boolean;
  tlsFailed?: boolean;
  serverResponseCode?: string;
}

/** The IMAP server is unavailable or refuses. Its response is left out, since it can hold an address. */
export class InboxFault extends Error {
  readonly loginRefused: boolean;

  constructor(cause: unknown, byOAuth: boolean) {
    super(describe(cause, byOAuth), { cause });
    this.loginRefused = isLoginRefused(cause) || cause instanceof NoGrant;
  }
}

/** True for any failed login, since Dovecot reports a revoked token as a temporary failure. */
export function hasLoginFailed(error: unknown): boolean {
  return (error as ImapError).authenticationFailed === true;
}

function isLoginRefused(error: unknown): boolean {
  return hasLoginFailed(error) && (error as ImapError).serverResponseCode !== 'UNAVAILABLE';
}

function describe(error: unknown, byOAuth: boolean): string {
  const { mailboxMissing, tlsFailed } = error as ImapError;
  if (error instanceof NoGrant) return error.message;
  if (isLoginRefused(error))
    return `The IMAP server refuses ${byOAuth ? 'the OAuth sign-in as the user' : 'the user or password'} in IMAP_URL`;
  if (mailboxMissing) return 'The IMAP server has no folder of the name in IMAP_URL';
  if (tlsFailed) return 'The IMAP server gives no trusted encryption, so the password was not sent';
  return 'The inbox cannot be read';
}

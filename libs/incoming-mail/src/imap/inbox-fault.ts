interface ImapError extends NodeJS.ErrnoException {
  authenticationFailed?: boolean;
  mailboxMissing?: boolean;
  tlsFailed?: boolean;
  serverResponseCode?: string;
}

/** The IMAP server is away or refuses. Its own words stay out, since they can hold an address. */
export class InboxFault extends Error {
  readonly loginRefused: boolean;

  constructor(cause: unknown) {
    const error = cause as ImapError;
    const loginRefused = error.authenticationFailed === true && error.serverResponseCode !== 'UNAVAILABLE';
    super(loginRefused ? 'The IMAP server refuses the user or password in IMAP_URL' : describe(error), {
      cause,
    });
    this.loginRefused = loginRefused;
  }
}

function describe({ mailboxMissing, tlsFailed }: ImapError): string {
  if (mailboxMissing) return 'The IMAP server has no folder of the name in IMAP_URL';
  if (tlsFailed) return 'The IMAP server gives no trusted encryption, so the password was not sent';
  return 'The inbox cannot be read';
}

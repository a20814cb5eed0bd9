import { providerOf, usesOAuth, type MailProvider } from '@chalkpost/config';
import { describeFailure } from '@chalkpost/host';
import { InboxFault } from '@chalkpost/incoming-mail';
import { describeMailProblem, NoToken, SendFailure, type MailProblem } from '@chalkpost/mail';
import { NoGrant } from '@chalkpost/oauth';

const USE_OAUTH =
  'Take the password out of the URL, set MAIL_OAUTH_CLIENT_ID, and run "chalkpost connect-mail".';
const APP_PASSWORD = `Google takes only an app password, of 16 letters, which needs 2-Step Verification. If your school forbids those: ${USE_OAUTH}`;
const ENCODE = 'In a URL, write @ as %40, + as %2B, / as %2F, # as %23 and % as %25.';

const whenSending: Record<MailProvider, Partial<Record<MailProblem, string>>> = {
  microsoft: {
    password: `Microsoft 365 has password sign-in off by default. ${USE_OAUTH}`,
    token:
      'An administrator must turn on Authenticated SMTP for this mailbox, and give the app the SMTP.Send permission.',
    sender: 'MAIL_FROM must be the user in SMTP_URL, or a mailbox on which that user has Send As.',
    paused: 'An administrator can release the mailbox under Restricted entities, in Microsoft Defender.',
    quota: 'Microsoft 365 allows a mailbox 10,000 recipients a day.',
  },
  google: {
    password: APP_PASSWORD,
    token: 'Sign in as the user in SMTP_URL, and allow access to Gmail.',
    quota: 'Google Workspace allows 2,000 messages a day, and a personal account 500.',
  },
  ses: {
    password: `SES takes its own SMTP credentials, which belong to one region, and not an IAM secret key. ${ENCODE}`,
    unverified:
      'Verify MAIL_FROM or its domain in this region. In the sandbox every recipient must be verified too: ask for production access.',
    sender: 'The IAM user must be allowed ses:SendRawEmail for MAIL_FROM.',
    paused: 'See the account dashboard in the SES console.',
    quota: 'The sandbox allows 200 messages a day. Ask for production access, or a higher quota.',
  },
  postmark: {
    password:
      'Use the server’s API token as both user and password, or an SMTP token’s two keys, and turn on SMTP for the stream.',
    unverified: 'Confirm MAIL_FROM as a sender signature, or verify its domain.',
  },
  other: {
    password: `Check the user and password in SMTP_URL. ${ENCODE}`,
    token: 'Check the user in SMTP_URL, and that MAIL_OAUTH_SCOPE allows sending.',
    sender: 'Set MAIL_FROM to an address that this login may send from.',
    relay: 'Put a user and password in SMTP_URL, or have the server’s administrator allow this machine.',
    encryption:
      'Port 465 takes smtps://, and 587 takes smtp://. A password goes only over TLS. For a private certificate authority, set NODE_EXTRA_CA_CERTS.',
    unreachable:
      'Check the host and port in SMTP_URL. Many hosts block port 25, and some block 465 and 587 too.',
  },
};

const whenReading: Partial<Record<MailProvider, { password: string; token: string }>> = {
  microsoft: {
    password: `Microsoft 365 has no IMAP by password. ${USE_OAUTH}`,
    token:
      'An administrator must turn on IMAP for this mailbox, and give the app the IMAP.AccessAsUser.All permission.',
  },
  google: {
    password: APP_PASSWORD,
    token: 'An administrator must allow IMAP, under Gmail’s End user access.',
  },
};

export function adviceOn(problem: MailProblem, smtpUrl: string): string {
  const advice = whenSending[providerOf(smtpUrl)][problem] ?? whenSending.other[problem];
  return [describeMailProblem(problem), advice].filter(Boolean).join(' ');
}

/** The operator is shown the server's own reply, which is about their own test. */
export function explainSendFailure(smtpUrl: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof SendFailure) || error instanceof NoToken) throw error;
    const { problem, reply } = error;
    throw new Error(`${problem ? adviceOn(problem, smtpUrl) : 'The message was not accepted.'} (${reply})`);
  };
}

export function explainInboxFault(imapUrl: string): (error: unknown) => never {
  return (error) => {
    const advice = whenReading[providerOf(imapUrl)]?.[usesOAuth(imapUrl) ? 'token' : 'password'];
    const isRefused = error instanceof InboxFault && error.loginRefused && !(error.cause instanceof NoGrant);
    throw isRefused && advice ? new Error(`${error.message}. ${advice}`) : new Error(describeFailure(error));
  };
}

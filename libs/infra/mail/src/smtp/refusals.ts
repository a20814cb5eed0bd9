import type { NodemailerError } from 'nodemailer';
import type { MailProblem } from '../mail-problem';
import { SendFailure } from '../send-failure';

type Causes = [MailProblem, RegExp][];

/**
 * Replies that are about the sender's account, address or quota, whichever command they answer. Microsoft and
 * Amazon send them only after the whole message. The first match counts.
 */
const surelyTheSenders: Causes = [
  [
    'unverified',
    /address is not verified|(sender|domain|identity) (is )?(not |un)verified|unverified (sender|domain|identity)|verified sender identity|sender signature|not a verified/i,
  ],
  [
    'paused',
    /\b5\.1\.8 access denied|\b5\.7\.(70[05]|750)\b|bad outbound sender|OutboundSpamException|sending (is |has been )?(paused|suspended|disabled)|your account (is|has been|was) (\w+ )?(paused|suspended|disabled|blocked)/i,
  ],
  [
    'quota',
    /\b5\.4\.5\b|\b5\.1\.90\b|\b5\.7\.23[23]\b|Submission\S*QuotaExceeded|(sending|daily|hourly) (\w+ )?(quota|limit)|sender.s (submission )?quota/i,
  ],
  [
    'sender',
    /\b5\.2\.252\b|\b5\.7\.60\b|\b[45]\.1\.[78]\b|SendAsDenied|sender (verif|address)|not (allowed|authori[sz]ed|permitted) to (send (mail )?(as|from)|perform\W+ses:)|permissions? to send as|not owned by/i,
  ],
  ['relay', /^53[058]/],
];

/** Replies that may be about the sender, but that servers also give for a single odd recipient. */
const perhapsTheSenders: Causes = [
  [
    'relay',
    /client host|\bhelo\b|(blocked|listed) (using|by|at|in)\b|(block|black)list|relay(ing)? (access |is )?(denied|not|dis)|(unable|not \w+) to relay|\bauthenticat/i,
  ],
];

/** Every provider has its own wording. In a reply to the whole message, these words point at the sender. */
const OF_A_SENDER =
  /sender|\bfrom (header|address|field|domain)|\baccount|\blogin|outbound|submission|allowed to send/i;

const OF_THE_MESSAGE =
  /^552|\b5\.(3\.4|6\.\d)\b|virus|malware|content|attachment|\bURL|\bbody\b|too (big|large)/i;

/** Not the recipient's fault, though no cause is known: a command that was not understood, or a limit on the rate. */
const NOT_THE_RECIPIENTS = /^(?!501.*(\b5\.1\.3\b|bad recipient))50\d|(message|rate) (quota|limit)/i;

/** The temporary failures that are plainly the recipient's: a mailbox that is full or disabled for now. */
const ABOUT_THE_MAILBOX = /^4\d\d[ -]4\.2\.[12]\b/;

/**
 * `othersFail` is true if mail to another address has also failed since the last success. An ambiguous reply
 * is then put down to the sender.
 */
export function toFailure(error: NodemailerError, othersFail = false): SendFailure {
  const { code, command, response, responseCode = 0, message } = error;
  const reply = (response ?? message).slice(0, 1_000);
  const summary = [code, command, responseCode].filter(Boolean).join(' ');
  // The reply may quote the recipient's address, in which any word can occur.
  const words = reply.replace(/\S{1,64}@\S+/g, '');
  const suspected = suspectedIn(command, words);
  const isTheSenders =
    NOT_THE_RECIPIENTS.test(words) || (causeIn(surelyTheSenders, words) ?? suspected) !== undefined;
  const refused = error.permanent === true && !isTheSenders;
  if (command === 'RCPT TO' && !isTheSenders && (refused || ABOUT_THE_MAILBOX.test(reply)))
    return new SendFailure(reply, 'recipient', refused, summary);
  // The operator can fix everything except a refusal of the message itself, so all other failures are
  // retried.
  const hopeless = refused && command === 'DATA' && !/quota/i.test(reply);
  const problem = problemIn(error, words) ?? (othersFail && responseCode >= 500 ? suspected : undefined);
  return new SendFailure(reply, 'server', hopeless, summary, problem);
}

function causeIn(causes: Causes, words: string): MailProblem | undefined {
  return causes.find(([, pattern]) => pattern.test(words))?.[0];
}

function suspectedIn(command: string | undefined, words: string): MailProblem | undefined {
  if (command !== 'DATA') return causeIn(perhapsTheSenders, words);
  if (OF_THE_MESSAGE.test(words)) return undefined;
  return OF_A_SENDER.test(words) ? 'sender' : causeIn(perhapsTheSenders, words);
}

function problemIn(
  { code, command, responseCode = 0, message }: NodemailerError,
  words: string,
): MailProblem | undefined {
  if (code === 'ETLS' || (!responseCode && /certificate|\bSSL\b/i.test(message))) return 'encryption';
  if (!responseCode) return command === 'CONN' ? 'unreachable' : undefined;
  // Amazon's limit for the day is a 454, and Postfix refuses a sender's unknown domain with a 450.
  if (responseCode < 500) return causeIn(surelyTheSenders, words);
  if (code === 'EAUTH') return command === 'AUTH XOAUTH2' ? 'token' : 'password';
  if (command === 'CONN') return 'relay';
  // Until the recipient is named, the server knows nothing of a message but its sender and its size.
  const isEarly = command === 'MAIL FROM' && responseCode !== 552;
  return (
    causeIn(surelyTheSenders, words) ??
    (isEarly ? (causeIn(perhapsTheSenders, words) ?? 'sender') : undefined)
  );
}

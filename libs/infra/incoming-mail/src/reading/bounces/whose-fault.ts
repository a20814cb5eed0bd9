/** The sender's address, allowance, login or authentication (RFC 7372), and Microsoft's codes for a banned sender. */
const SENDERS_CODE = /^53[058]\b|\b5\.(1\.([78]|90)|2\.25\d|7\.([89]|14|2[0-69]|57|60|[5-7]\d\d))\b/;
const RECIPIENTS_CODE = /\b5\.(1\.(10|[1236])|2\.[12]|7\.(1[378]|1\d\d))\b/;
const CONTENT_OR_POLICY = /\b5\.[67]\.\d/;

// Servers give 5.7.1, or a bare 550 or 554, for anything at all. Only the words then tell.
const SENDERS_WORDS =
  /SendAsDenied|send mail as|not verified|\b(spf|dkim|dmarc|dnsbl|rbl|ptr|spam)|sender (address|verif|domain)|client host|reverse dns|(block|black) ?list|blocked using|reputation|unauthenticated|(sending|daily) (quota|limit)/i;
const RECIPIENTS_WORDS = /recipient|\buser\b|mailbox|relay/i;

/** Whether a refusal is about the sender or the message, and so says nothing against the recipient's address. */
export function isAboutSender(reason: string): boolean {
  // An address or a host's name can hold any word.
  const said = reason.replace(/\S+/g, (word) => (/@|[a-z]\.[a-z]/i.test(word) ? '' : word));
  if (SENDERS_CODE.test(said)) return true;
  if (RECIPIENTS_CODE.test(said)) return false;
  return SENDERS_WORDS.test(said) || (CONTENT_OR_POLICY.test(said) && !RECIPIENTS_WORDS.test(said));
}

/** Not a piece of a longer number, an address or a queue's id. */
const ALONE = '(?<![\\w.@=/+-])';
/** Nor the start of a telephone number, nor a count in a sentence, as in "write 500 words". */
const replyCode = (digit: number): string =>
  `${ALONE}${digit}[0-7]\\d(?=[ :,-])(?![ -]\\d{2})(?!(?<=[a-z] ${digit}00) [a-z])`;
const statusCode = (digit: number): string => `${ALONE}${digit}\\.[0-7]\\.\\d{1,3}(?!\\.?\\w)`;
const anyCode = (digit: number): string => `(?:${replyCode(digit)}|${statusCode(digit)})`;

/** With the rest of its line, and the lines that go on with it. */
export const REFUSAL = new RegExp(`${anyCode(5)}.*(\\n([ \\t]+\\S|5\\d\\d[ -]).*){0,5}`);
export const TEMPORARY_FAILURE = new RegExp(anyCode(4));
export const ACCEPTANCE = /\b250[ -]2\.\d\.\d/;
/** As in "550 5.1.1", which no sum or section number looks like. */
export const BOTH_CODES = /\b5\d\d[ -]#?5\.\d\.\d/;
export const SMTP_COMMAND = /\b(RCPT TO|MAIL FROM):/;

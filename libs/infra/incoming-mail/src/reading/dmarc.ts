/** More than mail servers let a message's headers have. */
const MOST_BYTES = 2 * 1024 * 1024;
const RESULT = /^\s*dmarc\s*(?:\/\s*\d+\s*)?=\s*(\w+)/i;

/**
 * Whether the receiving server reports a DMARC failure in Authentication-Results (RFC 8601). The server's
 * name is not checked: Chalkpost does not know it, and Microsoft 365 writes none. Servers prepend their
 * headers, so the first DMARC result is the last server's, and those below may be forged. But a filter can
 * also append its header below the sender's, so a failure below `From` counts too. A sender who forges one
 * there only holds back their own reply.
 */
export function failsDmarc(source: Buffer): boolean {
  const [head = ''] = source.toString('latin1', 0, MOST_BYTES).split(/\n\r?\n/, 1);
  let [isFirst, isBelowFrom] = [true, false];
  for (const field of head.split(/\n(?![ \t])/)) {
    if (/^from[ \t]*:/i.test(field)) isBelowFrom = true;
    if (!/^authentication-results[ \t]*:/i.test(field)) continue;
    const results = dmarcResultsIn(field.slice(field.indexOf(':') + 1));
    if ((isFirst || isBelowFrom) && results.includes('fail')) return true;
    if (results.length > 0) isFirst = false;
  }
  return false;
}

function dmarcResultsIn(value: string): string[] {
  // Servers copy the sender's words into the header. A bracket that those leave open must not swallow the result.
  return (withoutAsides(value) ?? value)
    .split(';')
    .flatMap((statement) => RESULT.exec(statement)?.[1]?.toLowerCase() ?? []);
}

/** With a space for each comment and quoted string. Undefined if one is never closed. */
function withoutAsides(value: string): string | undefined {
  let [plain, depth, isQuoted] = ['', 0, false];
  for (let at = 0; at < value.length; at++) {
    const sign = value.charAt(at);
    const wasAside = isQuoted || depth > 0;
    if (sign === '\\' && wasAside) at++;
    else if (sign === '"' && depth === 0) isQuoted = !isQuoted;
    else if (sign === '(' && !isQuoted) depth++;
    else if (sign === ')' && depth > 0) depth--;
    if (!wasAside) plain += isQuoted || depth > 0 ? ' ' : sign;
  }
  return isQuoted || depth > 0 ? undefined : plain;
}

import { isLoopback, usesOAuth, type DkimSettings } from '@chalkpost/config';
import type { SMTPTransportOptions } from 'nodemailer';

/** nodemailer's own list lacks List-Unsubscribe-Post, which RFC 8058 wants signed. */
const SIGNED_HEADERS =
  'From:To:Reply-To:Subject:Date:Message-ID:In-Reply-To:References:X-Chalkpost-ID:MIME-Version:Content-Type:List-Unsubscribe:List-Unsubscribe-Post';

/** RFC 5321, 4.5.3.2.6. A server that is given less may have taken the message, and would then deliver it twice. */
const TIME_TO_CONFIRM = 10 * 60_000;

export function connectionOptions(url: string, dkim?: DkimSettings): SMTPTransportOptions {
  const server = new URL(url);
  const user = usesOAuth(url) && decodeURIComponent(server.username);
  return {
    // A user in the URL would win over `auth`.
    url: user ? Object.assign(server, { username: '' }).href : url,
    ...(user && { auth: { type: 'OAuth2', user } }),
    // Left unset, it would send the password in clear to a server that does not offer STARTTLS.
    requireTLS: new URL(url).username !== '' && !isLoopback(url),
    dkim: dkim && { ...dkim, headerFieldNames: SIGNED_HEADERS },
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: TIME_TO_CONFIRM,
    disableFileAccess: true,
    disableUrlAccess: true,
  };
}

import { isLoopback } from '@chalkpost/config';
import type { ImapFlowOptions } from 'imapflow';

export function connectionOptions(url: string, accessToken?: string): ImapFlowOptions {
  const { protocol, hostname, port, username, password } = new URL(url);
  const secure = protocol === 'imaps:';
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || (secure ? 993 : 143)),
    secure,
    // Left unset, it would send the password in clear to a server that does not offer STARTTLS.
    doSTARTTLS: secure ? undefined : !isLoopback(url),
    auth: {
      user: decodeURIComponent(username),
      ...(accessToken ? { accessToken } : { pass: decodeURIComponent(password) }),
    },
    logger: false,
    autoIdleDelay: 50,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
  };
}

export function folderOf(url: string): string {
  return decodeURIComponent(new URL(url).pathname.replace(/^\/|\/$/g, '')) || 'INBOX';
}

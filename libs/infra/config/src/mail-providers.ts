export type MailProvider = 'google' | 'microsoft' | 'ses' | 'postmark' | 'other';

const hosts: [MailProvider, RegExp][] = [
  ['google', /^(smtp|imap)\.(gmail|googlemail)\.com$/i],
  ['microsoft', /\.(office365|outlook)\.com$/i],
  ['ses', /^email-smtp(-fips)?\.[\w-]+\.(amazonaws\.com|api\.aws)$/i],
  ['postmark', /\.postmarkapp\.com$/i],
];

/** Whose server an SMTP or IMAP URL names. Microsoft's inbound servers take mail as any plain server does. */
export function providerOf(url: string): MailProvider {
  const { hostname } = new URL(url);
  if (/\.protection\.outlook\.com$/i.test(hostname)) return 'other';
  return hosts.find(([, pattern]) => pattern.test(hostname))?.[0] ?? 'other';
}

import type { Settings } from '@chalkpost/config';

/** A bare name, an IP address, or a domain that means something only inside one network. */
const PRIVATE_HOST = /^[^.]*$|^[\d.]+$|^\[|\.(localhost|local|invalid|test|internal|lan|home\.arpa)$/i;

/** The subject cannot be left out. This domain is reserved, so the address is nobody's. */
const NOBODY = 'mailto:nobody@example.com';

/**
 * How a push service can reach the operator. Apple's service refuses any push whose subject is at a private
 * host.
 */
export function vapidSubject({
  publicUrl,
  supportEmail,
}: Pick<Settings, 'publicUrl' | 'supportEmail'>): string {
  const { protocol, hostname } = new URL(publicUrl);
  if (protocol === 'https:' && !PRIVATE_HOST.test(hostname)) return publicUrl;
  const domain = supportEmail?.split('@')[1];
  return domain && !PRIVATE_HOST.test(domain) ? `mailto:${supportEmail}` : NOBODY;
}

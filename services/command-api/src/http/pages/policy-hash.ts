import { createHash } from 'node:crypto';

/** How a content security policy allows this one inline script or style. */
export function policyHash(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

import { composed } from './characters';
import { limits } from './limits';

/** No sign in it could make a URL read part of it as a port, a path or an escape. */
const NAME = /^[\w.\-\P{ASCII}]+$/u;
const ASCII = /^\p{ASCII}*$/u;

/**
 * The form in which addresses are compared, and never one to store or show: lower case, with the domain in
 * punycode. Mail clients and browsers turn `bücherei.example` into `xn--bcherei-n2a.example` and back
 * unasked.
 */
export function addressKey(address: string): string {
  const start = address.lastIndexOf('@') + 1;
  return composed(address.slice(0, start) + inPunycode(address.slice(start))).toLowerCase();
}

export function isSameAddress(one: string | undefined, other: string | undefined): boolean {
  return one === undefined || other === undefined ? one === other : addressKey(one) === addressKey(other);
}

/** Text that is not a domain is returned unchanged. */
function inPunycode(domain: string): string {
  if (domain.length > limits.address || ASCII.test(domain) || !NAME.test(domain)) return domain;
  try {
    return new URL(`http://${domain}`).hostname;
  } catch {
    return domain;
  }
}

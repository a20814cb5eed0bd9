import type { Path } from 'react-router';

export function signInAddress({ pathname, search, hash }: Path): string {
  const next = pathname + search + hash;
  return next === '/' ? '/auth' : `/auth?${new URLSearchParams({ next })}`;
}

/** Anyone can write a sign-in link, so only a page of this site is returned to. */
export function returnAddress(params: URLSearchParams): string {
  const next = params.get('next') ?? '';
  return /^\/(?!\/)[^\s\\]*$/.test(next) ? next : '/';
}

import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';

export function urlLike(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, hostname: /./, error: `must be a URL such as ${example}` });
}

/** An http(s) URL with no path. */
export function origin(example: string): z.ZodURL {
  return urlLike(/^https?$/, example).refine(
    (text) => !URL.canParse(text) || new URL(text).pathname === '/',
    'must have no path',
  );
}

/** A part of the URL in `setting`, without its percent-encoding. */
export function decodePart(setting: string, part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new CannotStart(`${setting} must have any % written as %25`);
  }
}

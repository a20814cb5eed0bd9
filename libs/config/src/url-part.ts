import { CannotStart } from '@chalkpost/runtime';

/** A part of the URL in `setting`, without its percent-encoding. */
export function decodePart(setting: string, part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new CannotStart(`${setting} must have any % written as %25`);
  }
}

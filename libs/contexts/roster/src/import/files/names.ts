import { stripVTControlCharacters } from 'node:util';
import { composed } from '@chalkpost/contract';

const SUFFIX = /^(jr|sr|ii|iii|iv|ph\.?d|m\.?d|esq)\.?$/i;

/** One line with single spaces. The joiners stay, since some scripts spell with them. */
export function tidy(text: string): string {
  const line = stripVTControlCharacters(text)
    .replace(/[\u200B\u200E\u200F\u2060\u202A-\u202E\uFEFF]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return composed(line.trim());
}

/** "Müller, Éric" becomes "Éric Müller", and "Martin King, Jr." stays. */
export function firstNameFirst(name: string): string {
  const [last, ...rest] = name.split(',').map((part) => part.trim());
  const given = rest.filter((part) => !SUFFIX.test(part));
  if (given.length !== 1) return name;
  return [...given, last, ...rest.filter((part) => SUFFIX.test(part))].filter(Boolean).join(' ');
}

/** For an address that comes alone: "ana.ruiz@example.com" gives "Ana Ruiz". */
export function nameFrom(address: string): string {
  const words = address.split(/[@+]/, 1).flatMap((local) => local.match(/[\p{L}\p{N}'-]+/gu) ?? []);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ') || address;
}

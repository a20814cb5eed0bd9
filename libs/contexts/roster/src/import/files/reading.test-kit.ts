import { readFileSync } from 'node:fs';
import { readRoster } from './read-roster';

export const sample = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const read = (content, corrections = {}) => readRoster(Buffer.from(content), corrections);

/** Each person as `Name <address> group+group`. */
export const listed = (content, corrections = {}) =>
  read(content, corrections).people.map(({ fullName, email, groups }) =>
    `${fullName} <${email}> ${groups.join('+')}`.trim(),
  );

export const ERIC = 'Éric Müller <eric@example.com>';
export const ANA = 'Ana Ruiz <ana@example.com>';

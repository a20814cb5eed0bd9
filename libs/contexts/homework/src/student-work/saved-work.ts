import type { StoredFile } from '@chalkpost/files';
import type { Work } from '../instances/instance-events.rules';
import type { Recipient } from '../recipients/recipient.rules';

export type Saved = Pick<Recipient, 'draft' | 'handIn'>;

/** What the form starts from. */
export function latestWork({ draft, handIn }: Saved): Work {
  return draft ?? handIn?.work ?? { answer: '', ticked: [], files: [] };
}

/** Those that the form offers to keep. */
export function ownFiles({ draft, handIn }: Saved): StoredFile[] {
  return uniqueFiles([...(handIn?.work?.files ?? []), ...(draft?.files ?? [])]);
}

/** Those of earlier attempts too, in the order in which they came. */
export function allOwnFiles({ attempts, draft }: Pick<Recipient, 'attempts' | 'draft'>): StoredFile[] {
  return uniqueFiles([...attempts.flatMap(({ work }) => work?.files ?? []), ...(draft?.files ?? [])]);
}

export function uniqueFiles(files: StoredFile[]): StoredFile[] {
  return [...new Map(files.map((file) => [file.id, file])).values()];
}

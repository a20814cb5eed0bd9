import type { LooseFile, StoredDraft } from '../hand-ins/drafts';
import type { Work } from '../instances/instance-events.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { uniqueFiles } from './saved-work';

export interface CurrentDraft {
  /** Of its row, or 0 if there is none. */
  version: number;
  work?: Work;
  loose: LooseFile[];
}

/** Drafts used to be events. Such a draft stands until the student next saves or hands in. */
export function currentDraft(stored: StoredDraft | undefined, recipient: Recipient): CurrentDraft {
  const logged = (): LooseFile[] => [...(recipient.draftedFiles ?? [])].map(([id, size]) => ({ id, size }));
  const loose = stored ? (stored.content?.loose ?? []) : logged();
  return {
    version: stored?.version ?? 0,
    work: stored ? stored.content && withLaterFiles(stored.content, recipient) : recipient.draft,
    loose: loose.filter(({ id }) => !recipient.sentFiles?.has(id)),
  };
}

/** A reply hands in past the draft, which must not then count as having left out the reply's files. */
function withLaterFiles({ work, sent }: { work: Work; sent?: string[] }, { handIn }: Recipient): Work {
  const later = handIn?.work?.files.filter(({ id }) => sent && !sent.includes(id)) ?? [];
  return { ...work, files: uniqueFiles([...work.files, ...later]) };
}

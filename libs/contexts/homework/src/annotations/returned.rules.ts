import type { Attempt } from '../hand-ins/attempts.rules';
import type { Annotations, Answering } from './annotations.rules';

/**
 * What the student may see, given the attempts as they see them. A file can be handed in again with a redo, so
 * each stroke waits for the review of the hand-in that it answers, and not for any review of its file.
 */
export function returnedAnnotations({ pages, files }: Annotations, attempts: Attempt[]): Annotations {
  const reviewed = attempts.findLast(({ review }) => review);
  const upTo = reviewed?.metadata?.submittedAt ?? '';
  const isReturned = ({ submittedAt }: Answering): boolean =>
    reviewed !== undefined && (reviewed === attempts.at(-1) || (submittedAt ?? '') <= upTo);
  const fileIds = attempts.flatMap(({ work }) => work?.files.map(({ id }) => id) ?? []);
  return {
    pages: pages
      .map((page) => ({ ...page, ink: page.ink.filter(isReturned) }))
      .filter(({ fileId, ink }) => ink.length > 0 && fileIds.includes(fileId))
      .sort((a, b) => fileIds.lastIndexOf(a.fileId) - fileIds.lastIndexOf(b.fileId) || a.page - b.page),
    files: files.filter(isReturned),
  };
}

import { inkLimits } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files/rules';
import { Invalid, NotFound, Refusal } from '@chalkpost/rules';
import type { AnnotationEvent, AnnotationState, Answering, WorkId } from './annotations.rules';

/** A removed file frees its room in the store, but its events stay. */
const MOST_EVER = 200;

export function addFeedbackFile(
  state: AnnotationState,
  data: WorkId & Answering & { spoken: boolean },
  file: StoredFile,
): AnnotationEvent[] {
  if (hasHadFile(state, file.id)) return [];
  refuseFurtherFile(state);
  if (data.spoken && !file.mediaType.startsWith('audio/'))
    throw new Invalid('A spoken comment must be a sound recording');
  return [{ type: 'FeedbackFileAdded', data, personal: { file } }];
}

export function refuseFurtherFile({ files, removedFileIds }: AnnotationState): void {
  if (files.length >= inkLimits.feedbackFiles)
    throw new Refusal(
      'too-many-files',
      `One student’s homework can have at most ${inkLimits.feedbackFiles} recordings and files. Remove one first.`,
    );
  if (files.length + removedFileIds.length >= MOST_EVER)
    throw new Refusal('too-many-files', 'This student’s homework has had all the files that it can take.');
}

export function removeFeedbackFile(state: AnnotationState, fileId: string): AnnotationEvent[] {
  if (!state.of || !hasHadFile(state, fileId)) throw new NotFound('File');
  if (state.removedFileIds.includes(fileId)) return [];
  return [{ type: 'FeedbackFileRemoved', data: { ...state.of, fileId } }];
}

export function hasHadFile({ files, removedFileIds }: AnnotationState, fileId: string): boolean {
  return files.some(({ id }) => id === fileId) || removedFileIds.includes(fileId);
}

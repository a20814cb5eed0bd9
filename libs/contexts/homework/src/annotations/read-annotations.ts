import { derivedId, type Streams } from '@chalkpost/event-store';
import type { Recipient } from '../recipients/recipient.rules';
import {
  annotationStream,
  joinedAnnotations,
  type Annotations,
  type AnnotationState,
  type WorkId,
} from './annotations.rules';
import { returnedAnnotations } from './returned.rules';

type Owned = WorkId & { teacher: string };

export function annotationStreamId({ instanceId, personId }: WorkId): string {
  return derivedId({ commandId: instanceId }, `annotations ${personId}`);
}

/** The person's own stream, and those of the duplicates who were merged into them. */
export function readAnnotations(
  streams: Streams,
  { teacher, instanceId, personId }: Owned,
  { duplicateIds = [] }: Pick<Recipient, 'duplicateIds'>,
): Promise<AnnotationState[]> {
  const ids = [...duplicateIds, personId].map((id) => annotationStreamId({ instanceId, personId: id }));
  return Promise.all(ids.map((id) => streams.read(annotationStream, id, teacher)));
}

/** The one source for a student's page, mail and export. `shown` must have been through `shownToStudent`. */
export async function readReturnedAnnotations(
  streams: Streams,
  work: Owned,
  shown: Pick<Recipient, 'duplicateIds' | 'attempts'>,
): Promise<Annotations> {
  const isReviewed = shown.attempts.some(({ review }) => review);
  const parts = isReviewed ? await readAnnotations(streams, work, shown) : [];
  return returnedAnnotations(joinedAnnotations(parts), shown.attempts);
}

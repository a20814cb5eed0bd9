import type { Sql } from '@chalkpost/database';
import { annotationEvents } from '@chalkpost/homework';
import { allOf, among, findRows, inScope, refs, when } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { auditReads } from '../read-schema';

/** The names of the streams of ink, recordings and files: all of a teacher's, or those of some instances. */
export async function findAnnotationStreams(
  db: Sql,
  access: Access,
  instanceIds?: string[],
): Promise<string[]> {
  const query = auditReads
    .selectFrom('reads.history as h')
    .select('h.stream')
    .where((eb) => {
      const { h } = refs(eb);
      return allOf(
        inScope(access, h),
        when(instanceIds, (ids) => among(h.homeworkId, ids)),
      );
    })
    .where('h.type', 'in', Object.keys(annotationEvents))
    .where('h.revision', '=', 0)
    .orderBy('h.position');
  return (await findRows(db, query)).map(({ stream }) => stream);
}

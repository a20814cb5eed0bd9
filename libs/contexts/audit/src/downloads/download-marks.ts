import type { Sql } from '@chalkpost/database';
import { findGroupMarks, markOf, schemeOf, withKeys, type GroupMarks } from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { heldRows } from './download-rows';

/** For the teacher alone: the questions have their keys, as in the API. */
export async function* withMarkSchemes(
  db: Sql,
  access: Access,
  kind: 'assignments' | 'instances',
): AsyncIterable<object> {
  for await (const { questions, scheme, ...homework } of heldRows(db, access, kind)) {
    const { keys, showsKey = false, ...marking } = schemeOf({ scheme });
    yield { ...homework, questions: questions && withKeys({ questions, keys }), ...marking, showsKey };
  }
}

/** For the teacher alone: how each student's newest work is marked, whether it is returned or not. */
export async function* allMarks(db: Sql, access: Access): AsyncIterable<object> {
  let current: { instanceId: string; groupMarks: GroupMarks } | undefined;
  for await (const { sheet, ...whose } of heldRows(db, access, 'markSheets')) {
    const { instanceId } = whose;
    if (current?.instanceId !== instanceId)
      current = { instanceId, groupMarks: (await findGroupMarks(db, [instanceId]))(instanceId) };
    const { groupMarks } = current;
    const marks = Object.entries(sheet.questions).map(
      ([id, entry]) => [id, markOf(id, entry, groupMarks)] as const,
    );
    yield { ...whose, questions: Object.fromEntries(marks), whole: sheet.whole ?? null };
  }
}

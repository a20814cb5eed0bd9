import { isDeepStrictEqual } from 'node:util';
import { listRecipients } from '@chalkpost/homework';
import { ownerAccess } from '@chalkpost/rules';
import { demand } from './model/violation';
import { MAXIMUM } from './model/worksheet';

/** Each mark, score and hold that the teacher is shown equals the model's. */
export async function checkMarks(db, teacher, now) {
  for (const sending of teacher.sendings.filter(({ state }) => state === 'left')) {
    const filter = { instanceId: sending.id, limit: 200 };
    const { items } = await listRecipients(db, ownerAccess(teacher.id), filter, now);
    for (const { personId, marks, score, maxScore, marksHeld } of items) {
      const work = sending.works.find(({ person }) => person.id === personId);
      const [shown, expected] = [{ marks, score, maxScore }, marksOf(work)];
      demand(
        isDeepStrictEqual(shown, expected),
        `${work.name} shows ${JSON.stringify(shown)}, and has ${JSON.stringify(expected)}`,
      );
      const { held = false, maybeReleased } = work.review ?? {};
      demand(work.person.erased || maybeReleased || marksHeld === held, `${work.name} shows the wrong hold`);
    }
  }
}

function marksOf(work) {
  const { sending, person, review } = work;
  const maxScore = sending.assignment.questions ? MAXIMUM : null;
  if (person.erased) return { marks: {}, score: null, maxScore };
  const result = sending.marking.resultOf(work);
  const marks = Object.entries(result.marks).map(([id, { points, comment }]) => [
    id,
    points === null ? null : { points, comment },
  ]);
  return { marks: Object.fromEntries(marks), score: (review?.result ?? result).score, maxScore };
}

import { addDays, mondayOf } from '@chalkpost/contract';
import { dateAt } from '@chalkpost/rules';
import { parse } from 'csv-parse/sync';

const isIn =
  (...statuses) =>
  ({ status }) =>
    statuses.includes(status);
const isDone = isIn('submitted', 'done');
const isMissing = isIn('overdue', 'missed');
const isActive = isIn('pending', 'sent', 'due', 'overdue');
const count = (rows, matches) => rows.filter(matches).length;
const counting = (pieces) => pieces.filter(({ status }) => status !== 'canceled');

// Each figure as docs/teachers/figures.md defines it, over pieces of work as the lists of recipients give them.

const sendingCounts = (pieces) => ({
  assignedCount: counting(pieces).length,
  submittedCount: count(pieces, isDone),
  toReviewCount: count(pieces, isIn('submitted')),
  lateCount: count(pieces, isMissing),
  overdueCount: count(pieces, isIn('overdue')),
  canceledCount: count(pieces, isIn('canceled')),
});

function totals(pieces) {
  const scores = counting(pieces).flatMap(({ score }) => score ?? []);
  const sum = scores.reduce((total, score) => total + score, 0);
  const scaled = counting(pieces).filter(({ score, maxScore }) => score !== null && maxScore);
  const [points, maxPoints] = ['score', 'maxScore'].map((name) =>
    scaled.reduce((total, piece) => total + piece[name], 0),
  );
  return {
    points: expect.closeTo(points, 2),
    maxPoints: expect.closeTo(maxPoints, 2),
    percent: maxPoints > 0 ? expect.closeTo((100 * points) / maxPoints, 1) : null,
    assigned: counting(pieces).length,
    completed: count(pieces, isDone),
    late: count(pieces, (piece) => isDone(piece) && piece.late),
    missing: count(pieces, isMissing),
    averageScore: scores.length > 0 ? Math.round((100 * sum) / scores.length) / 100 : null,
  };
}

function insight(pieces, now) {
  const start = Date.parse(addDays(mondayOf(dateAt(now, 'UTC')), -7 * 51));
  const due = pieces.filter(
    ({ type, dueDate }) => type !== 'none' && Date.parse(dueDate) >= start && Date.parse(dueDate) < now,
  );
  const { completed, late, missing } = totals(due);
  const tickedOff = count(due, (piece) => isDone(piece) && !piece.submittedAt);
  return { owed: completed + missing, onTime: completed - late - tickedOff, late, tickedOff, missing };
}

function profile(rows) {
  const parts = {
    activeCount: count(rows, isActive),
    doneCount: count(rows, isIn('submitted', 'done', 'completed')),
    missedCount: count(rows, isIn('missed')),
  };
  return { ...parts, assignmentCount: counting(rows).length };
}

/**
 * Watches a teacher in UTC, a step at a time. It keeps its own record of who has been in which group since each
 * sending left, and `check` holds every figure against the recipients that the record picks.
 */
export function figureWatch(chalkpost, teacher) {
  const all = (path) => teacher.list(`${path}${path.includes('?') ? '&' : '?'}limit=200`);
  const parts = new Map();
  const partOf = (groupId, instanceId) => parts.get(`${groupId} ${instanceId}`) ?? new Set();
  const seen = {
    sharedParts: 0,
    leavers: 0,
    deletedGroups: 0,
    missed: 0,
    late: 0,
    addedTo: 0,
    redone: 0,
    corrected: 0,
    merged: 0,
  };

  const seenOfMarks = { awaiting: 0, held: 0, returned: 0, unreturned: 0 };

  /** What was a double's is the kept person's. */
  function noteMerge({ personId, intoPersonId }) {
    for (const part of parts.values()) if (part.has(personId)) part.add(intoPersonId);
    seen.merged++;
  }

  async function note() {
    const [people, instances] = await Promise.all([all('/people'), all('/instances?scheduled=false')]);
    for (const { id, groups } of instances)
      for (const group of groups) {
        const members = people.filter(({ groupIds }) => groupIds.includes(group.id)).map((one) => one.id);
        parts.set(`${group.id} ${id}`, new Set([...partOf(group.id, id), ...members]));
      }
  }

  async function checkBook(query, pieces, people) {
    const book = await teacher.get(`/gradebook?limit=200&homeworkLimit=200&${query}`);
    const listed = counting(pieces).filter(({ personId }) => people.some(({ id }) => id === personId));
    const idsOf = (rows, field) => [...new Set(rows.map((row) => row[field]))].sort();
    expect(idsOf(book.homework, 'instanceId')).toEqual(idsOf(listed, 'instanceId'));
    expect(idsOf(book.items, 'personId')).toEqual(expect.arrayContaining(idsOf(listed, 'personId')));
    for (const column of book.homework)
      expect(column.totals).toEqual(
        totals(pieces.filter(({ instanceId }) => instanceId === column.instanceId)),
      );
    for (const row of book.items)
      expect(row.totals).toEqual(totals(pieces.filter(({ personId }) => personId === row.personId)));

    const [, ...exported] = parse((await teacher.call('GET', `/gradebook.csv?${query}`)).text);
    expect(exported.map((row) => row.slice(2, 7))).toEqual(
      book.items.map(({ marks, totals: { assigned, completed, late, missing, averageScore } }) => {
        const maxima = counting(marks).flatMap(({ score, maxScore }) => (score === null ? [] : [maxScore]));
        return [assigned, completed, late, missing, new Set(maxima).size === 1 ? averageScore : ''].map(
          String,
        );
      }),
    );
    seen.leavers += count(book.items, ({ hasLeft }) => hasLeft);
  }

  async function checkInsights(query, pieces) {
    const now = chalkpost.clock.now();
    expect((await teacher.get(`/insights?weeks=52&${query}`)).total).toMatchObject(insight(pieces, now));
    for (const row of await all(`/insights/people?weeks=52&${query}`))
      expect(row).toMatchObject(
        insight(
          pieces.filter(({ personId }) => personId === row.id),
          now,
        ),
      );
  }

  async function checkGroup({ id, deleted }, everyPiece, people) {
    const pieces = everyPiece.filter(({ instanceId, personId }) => partOf(id, instanceId).has(personId));
    const instances = await all(`/instances?groupId=${id}`);
    for (const instance of instances) {
      const own = pieces.filter(({ instanceId }) => instanceId === instance.id);
      expect(instance).toMatchObject(sendingCounts(own));
      if (own.length < count(everyPiece, ({ instanceId }) => instanceId === instance.id)) seen.sharedParts++;
    }
    await checkBook(`groupId=${id}`, pieces, people);
    if (deleted) return void seen.deletedGroups++;
    expect(await teacher.get(`/groups/${id}`)).toMatchObject(profile(instances));
    await checkInsights(`groupId=${id}`, pieces);
    const figures = insight(pieces, chalkpost.clock.now());
    const listed = (await all('/insights/groups?weeks=52')).filter((row) => row.id === id);
    expect(listed).toMatchObject(figures.owed > 0 ? [figures] : []);
  }

  /** The desk, the Inbox, the figures of each question and replay say what the list of recipients does. */
  async function checkMarks({ id }, pieces, replayed) {
    const marking = ({ personId, marks, score, maxScore, marksHeld }) => [
      personId,
      { marks, score, maxScore, marksHeld },
    ];
    expect(Object.fromEntries(replayed.recipients.map(marking))).toEqual(
      Object.fromEntries(pieces.map(marking)),
    );
    if (replayed.questions.length === 0) return;

    const { students } = await teacher.get(`/instances/${id}/marking`);
    for (const { personId, score, state } of students)
      expect(pieces.find((piece) => piece.personId === personId)).toMatchObject({
        score,
        ...(state === 'held' && { marksHeld: true }),
      });
    const inState = (wanted) => count(students, ({ state }) => state === wanted);
    const waiting = { awaiting: inState('awaiting'), marked: inState('marked'), held: inState('held') };
    const listed = (await all('/inbox')).find(({ instanceId }) => instanceId === id);
    expect(listed ?? { awaiting: 0, marked: 0, held: 0 }).toMatchObject(waiting);

    for (const { marks, score, reviewedAt, personId } of pieces) {
      if (reviewedAt || Object.keys(marks).length === 0) continue;
      const { whole } = await teacher.get(`/instances/${id}/recipients/${personId}/marks`);
      const sum = Object.values(marks).reduce((total, mark) => total + (mark?.points ?? NaN), 0);
      expect(score).toEqual(whole.points ?? (Number.isNaN(sum) ? null : expect.closeTo(sum, 6)));
    }
    seenOfMarks.unreturned += count(pieces, ({ score, reviewedAt }) => score !== null && !reviewedAt);
    seenOfMarks.returned += count(
      pieces,
      ({ score, reviewedAt, marksHeld }) => score !== null && reviewedAt && !marksHeld,
    );
    seenOfMarks.held += waiting.held;
    seenOfMarks.awaiting += waiting.awaiting;
  }

  async function check() {
    const [people, instances] = await Promise.all([all('/people'), all('/instances')]);
    const replayed = (await teacher.get('/history/state?limit=200')).instances;
    const pieces = [];
    for (const instance of instances) {
      const own = await all(`/instances/${instance.id}/recipients`);
      const { undeliveredCount, type } = instance;
      expect(instance).toMatchObject(sendingCounts(own));
      expect(replayed.find(({ id }) => id === instance.id)).toMatchObject({
        ...sendingCounts(own),
        undeliveredCount,
      });
      await checkMarks(
        instance,
        own,
        replayed.find(({ id }) => id === instance.id),
      );
      pieces.push(...own.map((piece) => ({ ...piece, type })));
    }
    expect(await teacher.get('/dashboard')).toMatchObject({
      activeAssignments: count(instances, isActive),
      late: count(pieces, isIn('overdue')),
      pendingSubmissions: count(pieces, isIn('submitted')),
    });
    for (const { id } of people) {
      const homework = await all(`/people/${id}/homework`);
      expect(await teacher.get(`/people/${id}`)).toMatchObject(
        profile(homework.map(({ recipient, instance }) => recipient ?? instance)),
      );
    }
    await checkBook('', pieces, people);
    await checkInsights('', pieces);
    for (const group of await all('/gradebook/groups')) await checkGroup(group, pieces, people);
    seen.missed += count(pieces, isIn('missed'));
    seen.late += totals(pieces).late;
    seen.addedTo += count(pieces, ({ onTimeAt }) => onTimeAt);
    seen.redone += count(pieces, ({ redo }) => redo);
    seen.corrected += count(instances, ({ correctedAt }) => correctedAt);
  }

  return { note, noteMerge, check, seen, seenOfMarks };
}

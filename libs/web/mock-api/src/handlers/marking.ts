import type { HttpHandler } from 'msw';
import { http } from '../http';
import { workOf } from '../school/changes';
import { answerGroups, answerMark, deskStudents, giveMark, handedIn, marksView } from '../school/marks';
import { byId, type School } from '../school/school';
import { fromNow } from '../school/times';
import { count, instanceView } from '../school/views';
import { addressee } from './instances';
import { pageOf } from './listing';

const question = '/instances/{id}/questions/{questionId}';
const marks = '/instances/{id}/recipients/{personId}/marks';

export function markingHandlers(school: School): HttpHandler[] {
  const instance = (id: string) => byId(school.instances, id);

  function shareMaximum(id: string) {
    for (const work of school.work) if (work.instanceId === id) work.maxScore = instance(id).maxScore;
  }

  function heading(id: string) {
    const view = instanceView(school, instance(id));
    return { ...view, audience: addressee(view) };
  }

  return [
    http.get('/inbox', ({ request, response }) => {
      const items = school.instances.map(({ id }) => {
        const students = deskStudents(school, id);
        const having = (wanted: string) => count(students, ({ state }) => state === wanted);
        const counts = { awaiting: having('awaiting'), marked: having('marked'), held: having('held') };
        const view = heading(id);
        return { ...view, ...counts, instanceId: id, total: view.assignedCount };
      });
      return response(200).json(
        pageOf(
          items.filter(({ awaiting, marked, held }) => awaiting + marked + held > 0),
          request,
        ),
      );
    }),
    http.get('/instances/{id}/marking', ({ params: { id }, response }) =>
      response(200).json({ ...heading(id), showsKey: false, students: deskStudents(school, id) }),
    ),
    http.post('/instances/{id}/marking', async ({ params, request, response }) => {
      Object.assign(instance(params.id), await request.json());
      shareMaximum(params.id);
      return response(200).json(params);
    }),
    http.put('/instances/{id}/rubric/{itemId}', async ({ params, request, response }) => {
      const { rubric } = instance(params.id);
      const at = rubric.findIndex(({ id }) => id === params.itemId);
      const item = { id: params.itemId, ...(await request.json()) };
      instance(params.id).rubric = at < 0 ? [...rubric, item] : rubric.with(at, item);
      return response(200).json(params);
    }),
    http.delete('/instances/{id}/rubric/{itemId}', ({ params, response }) => {
      instance(params.id).rubric = instance(params.id).rubric.filter(({ id }) => id !== params.itemId);
      return response(200).json(params);
    }),
    http.get('/instances/{id}/questions', ({ params, response }) => {
      const items = instance(params.id).questions.map((one) => {
        const all = handedIn(school, params.id).map((work) => answerMark(school, work, one));
        const given = all.flatMap(({ points }) => points ?? []);
        return {
          ...one,
          answered: all.length,
          awaiting: all.length - given.length,
          excerpt: one.prompt,
          awaitingUngrouped: count(all, ({ key, points }) => key === null && points === null),
          fullMarks: count(given, (points) => points === one.points),
          averagePoints: given.length > 0 ? given.reduce((sum, points) => sum + points) / given.length : null,
        };
      });
      return response(200).json({ items, nextCursor: null });
    }),
    http.get(`${question}/answers`, ({ params: { id, questionId }, request, response }) =>
      response(200).json(pageOf(answerGroups(school, id, byId(instance(id).questions, questionId)), request)),
    ),
    http.post(`${question}/mark`, async ({ params: { id, questionId }, request, response }) => {
      const body = await request.json();
      giveMark(school, { instanceId: id, owner: body.key, questionId }, body);
      return response(200).json({ id });
    }),
    http.post(`${question}/key`, async ({ params: { id, questionId }, request, response }) => {
      const changed = byId(instance(id).questions, questionId);
      const { accept = [], reject = [], tolerance = changed.tolerance } = await request.json();
      changed.accepted = [...(changed.accepted ?? []), ...accept].filter((text) => !reject.includes(text));
      changed.tolerance = tolerance || undefined;
      return response(200).json({ id });
    }),
    http.get(marks, ({ params, response }) =>
      response(200).json(marksView(school, workOf(school, params.id, params.personId))),
    ),
    http.post(marks, async ({ params: { id, personId }, request, response }) => {
      const body = await request.json();
      const { questionId, outOf } = body;
      const maxScore = (instance(id).maxScore ??= outOf ?? null);
      const points = body.points && outOf && maxScore ? (body.points * maxScore) / outOf : body.points;
      giveMark(school, { instanceId: id, owner: personId, questionId }, { ...body, points });
      shareMaximum(id);
      const work = workOf(school, id, personId);
      if (!questionId && points !== undefined) work.score = points;
      return response(200).json({ id });
    }),
    http.post('/instances/{id}/release', async ({ params: { id }, request, response }) => {
      const { personIds } = (await request.json()) ?? {};
      if (!personIds) instance(id).holdMarks = false;
      for (const work of school.work.filter(({ instanceId }) => instanceId === id)) {
        const { personId } = work;
        const { state, score } = marksView(school, work);
        if ((state !== 'marked' && state !== 'held') || personIds?.includes(personId) === false) continue;
        Object.assign(work, {
          score,
          status: 'done',
          marksHeld: false,
          reviewedAt: fromNow(),
        });
      }
      return response(200).json({ id });
    }),
  ];
}

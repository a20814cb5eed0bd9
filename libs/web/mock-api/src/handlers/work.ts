import { isActive, isUndelivered } from '@chalkpost/contract';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { allowedForWork } from '../school/allowed-actions';
import { logMail, newId, workOf } from '../school/changes';
import { byId, type School, type Work } from '../school/school';
import { fromNow, instant } from '../school/times';
import { recipientView, submissionView } from '../school/views';
import { contains, fits, narrowed, pageOf } from './listing';

const one = '/instances/{id}/recipients/{personId}';

/** What a teacher does about students' work, for one of them or for all who owe it. */
export function workHandlers(school: School): HttpHandler[] {
  /** Applies a change to the one recipient, or else to all who owe the work. */
  function change(
    { id, personId, personIds }: { id: string; personId?: string; personIds?: string[] },
    apply: (work: Work) => unknown,
  ) {
    const owing = school.work.filter((work) => work.instanceId === id && isActive(work));
    (personId
      ? [workOf(school, id, personId)]
      : owing.filter((work) => personIds?.includes(work.personId) ?? true)
    ).forEach(apply);
    return { id };
  }

  function wanted(request: Request) {
    const query = new URL(request.url).searchParams;
    const [groupId, words] = [query.get('groupId'), query.get('search')?.split(' ') ?? []];
    return narrowed(school.work, request, 'instanceId').filter(({ instanceId, fullName }) => {
      const { title, groupIds } = byId(school.instances, instanceId);
      return (
        (!groupId || groupIds.includes(groupId)) && words.every((word) => contains(word, fullName, title))
      );
    });
  }

  function remind(work: Work) {
    if (isUndelivered(work)) return;
    work.lastReminderSent = fromNow();
    logMail(school, work, 'reminder');
  }

  function resend(work: Work) {
    Object.assign(work, { delivery: 'sent', sentAt: fromNow(), deliveryFault: null, deliveryDetail: null });
    if (work.status === 'pending') work.status = 'sent';
    logMail(school, work, 'homework');
  }

  const extendTo =
    (dueDate = fromNow(7)) =>
    (work: Work) => {
      Object.assign(work, { dueDate: instant(school, dueDate), status: 'sent' });
      logMail(school, work, 'extension');
    };
  const markDone = (work: Work) => (work.status = 'done');
  const cancel = (work: Work) => (work.status = 'canceled');
  const reopen = (work: Work) =>
    Object.assign(work, { status: work.handIn ? 'submitted' : 'sent', reviewedAt: null });

  return [
    http.post('/instances/{id}/remind', async ({ params, request, response }) => {
      const { personIds } = (await request.json()) ?? {};
      let remindedCount = 0;
      change({ ...params, personIds }, (work) => {
        if (!allowedForWork(work).includes('remind')) return;
        remind(work);
        remindedCount += 1;
      });
      return response(200).json({ id: params.id, remindedCount });
    }),
    http.post(`${one}/remind`, ({ params, response }) => response(200).json(change(params, remind))),
    http.post('/instances/{id}/resend', ({ params, response }) => response(200).json(change(params, resend))),
    http.post(`${one}/resend`, ({ params, response }) => response(200).json(change(params, resend))),
    http.post('/instances/{id}/mark-done', ({ params, response }) =>
      response(200).json(change(params, markDone)),
    ),
    http.post(`${one}/mark-done`, ({ params, response }) => response(200).json(change(params, markDone))),
    http.post('/instances/{id}/extend', async ({ params, request, response }) => {
      const { dueDate, personIds } = await request.json();
      return response(200).json(change({ ...params, personIds }, extendTo(dueDate)));
    }),
    http.post(`${one}/extend`, async ({ params, request, response }) =>
      response(200).json(change(params, extendTo((await request.json()).dueDate))),
    ),
    http.post('/instances/{id}/cancel', ({ params, response }) => {
      byId(school.instances, params.id).status = 'canceled';
      return response(200).json(change(params, cancel));
    }),
    http.post(`${one}/cancel`, ({ params, response }) => response(200).json(change(params, cancel))),
    http.post(`${one}/reopen`, ({ params, response }) => response(200).json(change(params, reopen))),
    http.post(`${one}/review`, async ({ params, request, response }) => {
      const work = workOf(school, params.id, params.personId);
      const {
        feedback = work.feedback,
        score = work.score,
        redo = false,
        dueDate,
      } = (await request.json()) ?? {};
      Object.assign(work, { feedback, score, redo, reviewedAt: fromNow(), status: redo ? 'sent' : 'done' });
      if (dueDate) work.dueDate = instant(school, dueDate);
      return response(200).json({ id: params.id });
    }),
    http.get(`${one}/attempts`, ({ params, request, response }) => {
      const work = workOf(school, params.id, params.personId);
      const { earlierAttempts, redo } = work;
      const latest = submissionView(school, work).map((submission) => ({
        ...submission,
        number: earlierAttempts.length + 1,
        redo,
        reopened: false,
        held: work.marksHeld,
        breakdown: null,
        answers: work.handIn?.answers ?? {},
        formerAnswers: [],
        earlierReviews: [],
      }));
      return response(200).json(pageOf([...earlierAttempts, ...latest], request));
    }),
    http.get('/submissions', ({ request, response }) => {
      const all = wanted(request).flatMap((work) => submissionView(school, work));
      all.sort((first, second) => second.submittedAt.localeCompare(first.submittedAt));
      return response(200).json(
        pageOf(
          narrowed(all, request, 'assignmentId', 'instanceId', 'personId', 'status', 'late', 'marksHeld'),
          request,
        ),
      );
    }),
    http.get('/submissions/pending', ({ request, query, response }) => {
      const owed = wanted(request).filter(
        (work) =>
          (isActive(work) || work.status === 'missed') &&
          fits(query.get('missed') ?? 'false', work.status === 'missed'),
      );
      return response(200).json(
        pageOf(
          owed.map((work) => recipientView(school, work)),
          request,
        ),
      );
    }),
    http.get('/saved-comments', ({ request, response }) =>
      response(200).json(pageOf(school.savedComments, request)),
    ),
    http.post('/saved-comments', async ({ request, response }) => {
      const id = newId();
      school.savedComments.push({ id, ...(await request.json()) });
      return response(201).json({ id });
    }),
    http.delete('/saved-comments/{id}', ({ params, response }) => {
      school.savedComments = school.savedComments.filter(({ id }) => id !== params.id);
      return response(200).json(params);
    }),
  ];
}

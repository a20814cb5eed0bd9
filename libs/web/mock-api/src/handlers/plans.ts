import type { HomeworkPlan, NewPlan, NewRepeat, Run } from '@chalkpost/api-client';
import { DateTime } from 'luxon';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { audienceOf, newId } from '../school/changes';
import { addRun, daysAfter } from '../school/runs';
import { byId, type School } from '../school/school';
import { isGoing } from '../school/standing';
import { fromNow } from '../school/times';
import { runView } from '../school/views';
import { fits, narrowed, pageOf } from './listing';

export function planHandlers(school: School): HttpHandler[] {
  function planView(plan: School['plans'][number]): HomeworkPlan {
    const runs = school.runs.filter(({ planId }) => planId === plan.id);
    const steps = plan.steps.map((step) => {
      const { title, deletedAt } = byId(school.homework, step.assignmentId);
      return { ...step, title, assignmentDeleted: deletedAt !== null };
    });
    const groupCount = runs.flatMap(({ groups }) => groups).length;
    return {
      ...plan,
      steps,
      assignmentCount: steps.length,
      groupCount,
      status: runs.length > 0 ? 'active' : 'draft',
    };
  }

  function toSteps(given: NewPlan['steps'] = []): HomeworkPlan['steps'] {
    return given.map(({ assignmentId, daysAfterStart = null, waitsForHandIn = false, dueAfterDays = 7 }) => ({
      assignmentId,
      daysAfterStart,
      waitsForHandIn,
      dueAfterDays,
      title: byId(school.homework, assignmentId).title,
      assignmentDeleted: false,
    }));
  }

  function setStatus(id: string, status: Run['status']) {
    byId(school.runs, id).status = status;
    return { id };
  }

  return [
    http.get('/plans', ({ request, response }) =>
      response(200).json(pageOf(school.plans.map(planView), request)),
    ),
    http.post('/plans', async ({ request, response }) => {
      const { name, description = null, steps } = await request.json();
      const id = newId();
      school.plans.unshift({ id, name, description, steps: toSteps(steps), createdAt: fromNow() });
      return response(201).json({ id });
    }),
    http.get('/plans/{id}', ({ params, response }) =>
      response(200).json(planView(byId(school.plans, params.id))),
    ),
    http.patch('/plans/{id}', async ({ params, request, response }) => {
      const { steps, ...text } = await request.json();
      Object.assign(byId(school.plans, params.id), text, steps && { steps: toSteps(steps) });
      return response(200).json(params);
    }),
    http.delete('/plans/{id}', ({ params, response }) => {
      school.plans = school.plans.filter(({ id }) => id !== params.id);
      return response(200).json(params);
    }),
    http.post('/plans/{id}/assign', async ({ params, request, response }) => {
      const { name, steps } = planView(byId(school.plans, params.id));
      const { id } = addRun(
        school,
        { planId: params.id, title: name, weekdays: null, steps },
        await request.json(),
      );
      return response(201).json({ id });
    }),
    http.post('/repeats', async ({ request, response }) => {
      const repeat = await request.json();
      const { assignmentId, dueAfterDays, weekdays } = repeat;
      const steps = toSteps(
        daysOf(repeat).map((daysAfterStart) => ({ assignmentId, daysAfterStart, dueAfterDays })),
      );
      const { title } = byId(school.homework, assignmentId);
      return response(201).json({ id: addRun(school, { planId: null, title, weekdays, steps }, repeat).id });
    }),
    http.get('/runs', ({ request, query, response }) => {
      const [groupId, assignmentId] = [query.get('groupId'), query.get('assignmentId')];
      const runs = narrowed(school.runs, request, 'planId', 'personId')
        .filter((run) => fits(query.get('active'), isGoing(run)))
        .filter(({ groups }) => !groupId || groups.some(({ id }) => id === groupId))
        .filter(({ steps }) => !assignmentId || steps.some((step) => step.assignmentId === assignmentId));
      return response(200).json(
        pageOf(
          runs.map((run) => runView(school, run)),
          request,
        ),
      );
    }),
    http.get('/runs/{id}', ({ params, response }) =>
      response(200).json(runView(school, byId(school.runs, params.id))),
    ),
    http.get('/runs/{id}/progress', ({ params, request, response }) => {
      const run = byId(school.runs, params.id);
      const people = audienceOf(school, { ...run, groupIds: run.groups.map(({ id }) => id) });
      const rows = people.map(({ id: personId, fullName }) => {
        const steps = run.steps.flatMap(({ step, instanceId }) =>
          school.work
            .filter((work) => work.instanceId === instanceId && work.personId === personId)
            .map((work) => ({ ...work, step })),
        );
        return { personId, fullName, isMember: true, steps, stuckSteps: [], waivedSteps: [] };
      });
      return response(200).json(pageOf(rows, request));
    }),
    http.post('/runs/{id}/pause', ({ params, response }) =>
      response(200).json(setStatus(params.id, 'paused')),
    ),
    http.post('/runs/{id}/resume', ({ params, response }) =>
      response(200).json(setStatus(params.id, 'running')),
    ),
    http.post('/runs/{id}/cancel', ({ params, response }) =>
      response(200).json(setStatus(params.id, 'canceled')),
    ),
    http.post('/runs/{id}/shift', async ({ params, request, response }) => {
      const { days, from = '' } = await request.json();
      for (const step of byId(school.runs, params.id).steps)
        if (step.sendDate && step.sendDate >= from && !step.instanceId)
          step.sendDate = daysAfter(step.sendDate, days);
      return response(200).json(params);
    }),
    http.post('/runs/{id}/skip-week', async ({ params, request, response }) => {
      const { week } = await request.json();
      for (const step of byId(school.runs, params.id).steps)
        if (step.sendDate && isInWeek(step.sendDate, week)) step.skipped = 'by-teacher';
      return response(200).json(params);
    }),
  ];
}

/** Counted from the start. */
function daysOf({ startDate, endDate, weekdays, skippedWeeks = [] }: NewRepeat) {
  const days: number[] = [];
  for (let day = 0, date = startDate; date <= endDate; date = daysAfter(startDate, ++day)) {
    const isSkipped = skippedWeeks.some((monday) => isInWeek(date, monday));
    if (weekdays.includes(DateTime.fromISO(date).weekday) && !isSkipped) days.push(day);
  }
  return days;
}

function isInWeek(date: string, monday: string) {
  return date >= monday && date < daysAfter(monday, 7);
}

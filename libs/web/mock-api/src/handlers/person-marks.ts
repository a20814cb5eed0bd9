import type { ScaleSeries } from '@chalkpost/api-client';
import { percentOf } from '@chalkpost/contract';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { byId, type School } from '../school/school';
import { recipientView, totalsOf } from '../school/views';
import { pageOf } from './listing';

export function personMarkHandlers(school: School): HttpHandler[] {
  const workOf = (id: string) => school.work.filter(({ personId }) => personId === id);

  return [
    http.get('/people/{id}/marks', ({ params, request, response }) => {
      const marks = workOf(params.id).flatMap((work) => {
        const { score, maxScore } = work;
        return score === null
          ? []
          : { ...recipientView(school, work), score, percent: percentOf(score, maxScore) };
      });
      return response(200).json(pageOf(marks.reverse(), request));
    }),
    http.get('/people/{id}/totals', ({ params, response }) =>
      response(200).json(totalsOf(workOf(params.id))),
    ),
    http.get('/people/{id}/scales', ({ params, request, response }) => {
      const scales = new Map<string, ScaleSeries>();
      for (const { instanceId, handIn, submittedAt } of workOf(params.id)) {
        const { title, questions } = byId(school.instances, instanceId);
        for (const { id, kind, prompt, promptHtml, options: steps = [] } of questions) {
          const step = steps.indexOf(handIn?.answers?.[id]?.[0] ?? '');
          if (kind !== 'scale' || step < 0 || !submittedAt) continue;
          const answers = [...(scales.get(prompt)?.answers ?? []), { instanceId, title, submittedAt, step }];
          scales.set(prompt, { prompt, promptHtml, steps, answers });
        }
      }
      return response(200).json(pageOf([...scales.values()], request));
    }),
  ];
}

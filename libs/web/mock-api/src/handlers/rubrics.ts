import type { HttpHandler } from 'msw';
import { http } from '../http';
import { newId } from '../school/changes';
import type { School } from '../school/school';
import { pageOf } from './listing';

export function rubricHandlers(school: School): HttpHandler[] {
  return [
    http.get('/rubrics', ({ request, response }) => response(200).json(pageOf(school.rubrics, request))),
    http.post('/rubrics', async ({ request, response }) => {
      const id = newId();
      school.rubrics.unshift({ id, ...(await request.json()) });
      return response(201).json({ id });
    }),
    http.delete('/rubrics/{id}', ({ params, response }) => {
      school.rubrics = school.rubrics.filter(({ id }) => id !== params.id);
      return response(200).json(params);
    }),
  ];
}

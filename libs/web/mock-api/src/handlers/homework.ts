import type { HttpHandler } from 'msw';
import { http } from '../http';
import { addHomework, filesOf, newId } from '../school/changes';
import { byId, type School } from '../school/school';
import { fromNow } from '../school/times';
import { homeworkView, paragraphs } from '../school/views';
import { markingAfter, renderedQuestion } from '../school/worksheets';
import { libraryHandlers } from './library';

export function homeworkHandlers(school: School): HttpHandler[] {
  const contents = new Map<string, ArrayBuffer>();

  return [
    ...libraryHandlers(school),
    http.post('/assignments', async ({ request, response }) =>
      response(201).json({ id: addHomework(school, await request.json()).id }),
    ),
    http.get('/assignments/{id}', ({ params, response }) =>
      response(200).json(homeworkView(school, byId(school.homework, params.id))),
    ),
    http.patch('/assignments/{id}', async ({ params, request, response }) => {
      const { attachmentIds, ...changes } = await request.json();
      const files = attachmentIds && { attachments: filesOf(school, attachmentIds) };
      const homework = byId(school.homework, params.id);
      Object.assign(homework, changes, files, markingAfter(homework, changes));
      return response(200).json(params);
    }),
    http.delete('/assignments/{id}', ({ params, response }) => {
      byId(school.homework, params.id).deletedAt = fromNow();
      return response(200).json(params);
    }),
    http.post('/instructions/preview', async ({ request, response }) =>
      response(200).json({ instructionsHtml: paragraphs((await request.json()).instructions) }),
    ),
    http.post('/questions/preview', async ({ request, response }) => {
      const { questions = [] } = await request.json();
      return response(200).json({ items: questions.map(renderedQuestion) });
    }),
    http.post('/files', async ({ request, query, response }) => {
      const [id, bytes] = [newId(), await request.arrayBuffer()];
      contents.set(id, bytes);
      school.files.push({
        id,
        name: query.get('name'),
        mediaType: 'application/octet-stream',
        size: bytes.byteLength,
      });
      return response(201).json({ id });
    }),
    http.get('/files/{id}', ({ params, response }) => {
      const headers = { 'content-type': byId(school.files, params.id).mediaType };
      return response.untyped(new Response(contents.get(params.id), { headers }));
    }),
  ];
}

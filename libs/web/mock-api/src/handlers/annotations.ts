import type { Annotations } from '@chalkpost/api-client';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { newId } from '../school/changes';
import { fromNow } from '../school/times';

const one = '/instances/{id}/recipients/{personId}';

/** Ink, recordings and files for a student. The bytes of an upload are dropped. */
export function annotationHandlers(): HttpHandler[] {
  const byWork = new Map<string, Annotations>();

  function annotationsOf({ id, personId }: { id: string; personId: string }): Annotations {
    const own = byWork.get(`${id} ${personId}`) ?? { pages: [], files: [] };
    byWork.set(`${id} ${personId}`, own);
    return own;
  }

  function pageOf(params: { id: string; personId: string; workFileId: string }, page: number) {
    const { pages } = annotationsOf(params);
    const known = pages.find((each) => each.fileId === params.workFileId && each.page === page);
    const found = known ?? { fileId: params.workFileId, page, rotation: 0, size: null, ink: [] };
    if (!known) pages.push(found);
    return found;
  }

  return [
    http.get(`${one}/annotations`, ({ params, response }) => response(200).json(annotationsOf(params))),
    http.post(`${one}/ink/{workFileId}`, async ({ params, request, response }) => {
      const { page: number, add = [], remove = [], rotation } = await request.json();
      const page = pageOf(params, number);
      page.ink = [...page.ink.filter(({ id }) => !remove.includes(id)), ...add];
      page.rotation = rotation ?? page.rotation;
      return response(200).json({ id: params.workFileId });
    }),
    http.post(`${one}/ink/{workFileId}/picture`, ({ params, query, response }) => {
      const size = { width: Number(query.get('width')), height: Number(query.get('height')) };
      pageOf(params, Number(query.get('page'))).size ??= size;
      return response(200).json({ id: params.workFileId });
    }),
    http.post(`${one}/feedback-files`, async ({ params, query, request, response }) => {
      const [id, spoken] = [newId(), query.get('spoken') === 'true'];
      const { byteLength: size } = await request.arrayBuffer();
      const mediaType = spoken ? 'audio/webm' : 'application/octet-stream';
      annotationsOf(params).files.push({
        id,
        name: query.get('name'),
        mediaType,
        size,
        spoken,
        addedAt: fromNow(),
      });
      return response(201).json({ id });
    }),
    http.delete(`${one}/feedback-files/{feedbackFileId}`, ({ params, response }) => {
      const own = annotationsOf(params);
      own.files = own.files.filter(({ id }) => id !== params.feedbackFileId);
      return response(200).json({ id: params.feedbackFileId });
    }),
  ];
}

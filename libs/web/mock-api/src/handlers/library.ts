import type { Assignment } from '@chalkpost/api-client';
import { tagKey, tidyTags } from '@chalkpost/contract';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { newId } from '../school/changes';
import { byId, type School } from '../school/school';
import { homeworkView } from '../school/views';
import { contains, pageOf } from './listing';

export function libraryHandlers(school: School): HttpHandler[] {
  const kept = (isReusable: boolean) =>
    school.homework.filter((one) => one.isReusable === isReusable && !one.deletedAt);
  const has = (tags: string[], tag: string) => tags.map(tagKey).includes(tagKey(tag));

  return [
    http.get('/assignments', ({ request, query, response }) => {
      const [tag, sort] = [query.get('tag'), query.get('sort')];
      const listed = kept(query.get('quick') !== 'true')
        .filter(({ title, tags }) => contains(query.get('search'), [title, ...tags].join('\n')))
        .filter(({ tags }) => !tag || has(tags, tag))
        .map((homework) => homeworkView(school, homework));
      const keyOf = ({ title, lastSentAt }: Assignment) => (sort === 'title' ? title : (lastSentAt ?? ''));
      if (sort && sort !== 'created') listed.sort((one, other) => keyOf(other).localeCompare(keyOf(one)));
      const direction = query.get('direction') ?? (sort === 'title' ? 'asc' : 'desc');
      return response(200).json(pageOf(direction === 'asc' ? listed.reverse() : listed, request));
    }),
    http.get('/assignments/tags', ({ response }) => {
      const used = tidyTags(kept(true).flatMap(({ tags }) => tags)).sort();
      const items = used.map((tag) => ({
        tag,
        count: kept(true).filter(({ tags }) => has(tags, tag)).length,
      }));
      return response(200).json({ items });
    }),
    http.post('/assignments/{id}/tags', async ({ params, request, response }) => {
      const { add = [], remove = [] } = await request.json();
      const homework = byId(school.homework, params.id);
      homework.tags = tidyTags([...homework.tags.filter((tag) => !has(remove, tag)), ...add]);
      return response(200).json(params);
    }),
    http.post('/assignments/{id}/duplicate', ({ params, response }) => {
      const original = byId(school.homework, params.id);
      const id = newId();
      school.homework.unshift({ ...original, id, title: `${original.title} (copy)`, isReusable: true });
      return response(201).json({ id });
    }),
    http.post('/assignments/{id}/keep', ({ params, response }) => {
      byId(school.homework, params.id).isReusable = true;
      return response(200).json(params);
    }),
  ];
}

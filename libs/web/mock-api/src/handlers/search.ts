import type { SearchResult } from '@chalkpost/api-client';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import type { School } from '../school/school';
import { contains } from './listing';

export function searchHandlers(school: School): HttpHandler[] {
  return [
    http.get('/search', ({ query, response }) => {
      const words = query.get('q')?.split(' ') ?? [];
      const items = everything(school).filter(({ title, detail }) =>
        words.every((word) => contains(word, title, detail)),
      );
      return response(200).json({ items });
    }),
  ];
}

function everything({ people, groups, homework, instances }: School): SearchResult[] {
  const plain = { detail: '', archived: false, assignmentId: null };
  return [
    ...people.map(({ id, fullName, email, createdAt, archivedAt }): SearchResult => ({
      ...plain,
      kind: 'person',
      id,
      title: fullName,
      detail: email,
      date: createdAt,
      archived: !!archivedAt,
    })),
    ...groups.map(({ id, name, createdAt, archivedAt }): SearchResult => ({
      ...plain,
      kind: 'group',
      id,
      title: name,
      date: createdAt,
      archived: !!archivedAt,
    })),
    ...homework.map(({ id, title, createdAt }): SearchResult => ({
      ...plain,
      kind: 'assignment',
      id,
      title,
      assignmentId: id,
      date: createdAt,
    })),
    ...instances.map(({ id, title, assignmentId, dueDate }): SearchResult => ({
      ...plain,
      kind: 'instance',
      id,
      title,
      assignmentId,
      date: dueDate,
    })),
  ];
}

import {
  allPages,
  answer,
  api,
  type AnswerGroup,
  type Attempt,
  type MarkedQuestion,
  type Marking,
  type StudentMarks,
} from '@chalkpost/api-client';
import { workKey, workParams, type WorkName } from '../actions/work';
import { tick } from './saving/logical-clock';

/** `askedAt` tells which of the desk's own changes the response already holds. */
export type Fetched<Data> = Data & { askedAt: number };

export interface DeskData {
  marking: Marking;
  questions: MarkedQuestion[];
}

export interface StudentWork {
  /** Oldest first. */
  attempts: Attempt[];
  marks: StudentMarks;
}

interface Query<Data> {
  queryKey: string[];
  queryFn: () => Promise<Fetched<Data>>;
  staleTime: number;
}

export function deskQuery(id: string): Query<DeskData> {
  const params = { path: { id } };
  return query(['desk', id], async () => {
    const [marking, { items: questions }] = await Promise.all([
      answer(api.GET('/instances/{id}/marking', { params })),
      answer(api.GET('/instances/{id}/questions', { params })),
    ]);
    return { marking, questions };
  });
}

export function answersQuery(id: string, questionId: string): Query<{ groups: AnswerGroup[] }> {
  const path = { id, questionId };
  return query(['desk', id, 'answers', questionId], async () => ({
    groups: await allPages((query) =>
      api.GET('/instances/{id}/questions/{questionId}/answers', { params: { path, query } }),
    ),
  }));
}

export function workQuery(work: WorkName): Query<StudentWork> {
  const params = workParams(work);
  return query(['desk', 'work', workKey(work)], async () => {
    const [{ items: attempts }, marks] = await Promise.all([
      answer(api.GET('/instances/{id}/recipients/{personId}/attempts', { params })),
      answer(api.GET('/instances/{id}/recipients/{personId}/marks', { params })),
    ]);
    return { attempts, marks };
  });
}

/** Live changes make a response stale at once, so going back and forth need not fetch it again. */
function query<Data>(queryKey: string[], fetch: () => Promise<Data>): Query<Data> {
  async function queryFn() {
    const askedAt = tick();
    return { ...(await fetch()), askedAt };
  }
  return { queryKey, queryFn, staleTime: 30_000 };
}

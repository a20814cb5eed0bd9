import { answer, api, type RenderedQuestion } from '@chalkpost/api-client';
import { useSettled } from '@chalkpost/ui';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Attachment } from '../homework-text';
import { optionsOf, type QuestionDraft } from '../questions/question-draft';

interface Sources {
  questions: { id: string; prompt: string; options: string[] }[];
  attachmentIds: string[];
}

/** By question id. */
type Rendered = Record<string, RenderedQuestion | undefined>;

/** Once typing has paused, the server renders the questions whose text has changed, and only those. */
export function useRenderedQuestions(
  questions: QuestionDraft[],
  files: Attachment[],
): UseQueryResult<Rendered> {
  const [known] = useState(() => new Map<string, RenderedQuestion | undefined>());
  const sources: Sources = {
    questions: questions.map((question) => ({
      id: question.id,
      prompt: question.prompt,
      options: optionsOf(question),
    })),
    attachmentIds: files.map(({ id }) => id),
  };
  const settled = useSettled(JSON.stringify(sources)) ?? '';
  return useQuery({
    queryKey: ['/questions/preview', settled],
    queryFn: () => render(JSON.parse(settled) as Sources, known),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
}

async function render(
  { questions, attachmentIds }: Sources,
  known: Map<string, RenderedQuestion | undefined>,
): Promise<Rendered> {
  const wanted = questions.map(({ id, ...source }) => {
    const key = JSON.stringify([source, attachmentIds]);
    return { id, source, key, html: known.get(key) };
  });
  const missing = wanted.filter(({ html }) => !html);
  if (missing.length > 0) {
    const body = { questions: missing.map(({ source }) => source), attachmentIds };
    const { items } = await answer(api.POST('/questions/preview', { body }));
    missing.forEach((question, place) => (question.html = items[place]));
  }
  known.clear();
  for (const { key, html } of wanted) known.set(key, html);
  return Object.fromEntries(wanted.map(({ id, html }) => [id, html]));
}

import { answer, api } from '@chalkpost/api-client';
import { Muted, useSettled } from '@chalkpost/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Markdown } from '../../markdown/markdown';
import type { HomeworkText } from '../homework-text';

/** The server renders the preview, so it cannot differ from the student's page, and no parser is loaded. */
export function InstructionsView({ text: { instructions, attachments } }: { text: HomeworkText }): ReactNode {
  // As JSON, so that the indentation of the first line is not trimmed.
  const settled = JSON.parse(useSettled(JSON.stringify(instructions)) ?? '""') as string;
  const body = { instructions: settled, attachmentIds: attachments.map(({ id }) => id) };
  const isBlank = settled.trim() === '';
  const { data, error } = useQuery({
    queryKey: ['/instructions/preview', body],
    queryFn: () => answer(api.POST('/instructions/preview', { body })),
    enabled: !isBlank,
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });

  if (isBlank) return <Muted>A preview appears here as you type.</Muted>;
  if (error) return <Muted>No preview. {error.message}</Muted>;
  return data && <Markdown html={data.instructionsHtml} />;
}

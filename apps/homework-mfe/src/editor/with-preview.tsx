import { answer, api } from '@chalkpost/api-client';
import { Muted, useSettled } from '@chalkpost/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { Markdown } from '../markdown/markdown';
import styles from './with-preview.module.css';

interface WithPreviewProps {
  instructions: string;
  /** The field. */
  children: ReactNode;
}

/** The server renders the preview, so it cannot differ from the mail, and no parser is loaded. */
export function WithPreview({ instructions, children }: WithPreviewProps): ReactNode {
  const heading = useId();
  // As JSON, so that the indentation of the first line is not trimmed.
  const settled = JSON.parse(useSettled(JSON.stringify(instructions)) ?? '""') as string;
  const isBlank = settled.trim() === '';
  const { data, error } = useQuery({
    queryKey: ['/instructions/preview', settled],
    queryFn: () => answer(api.POST('/instructions/preview', { body: { instructions: settled } })),
    enabled: !isBlank,
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });

  return (
    <div className={styles.pair}>
      {children}
      <div className={styles.preview}>
        <span id={heading} className={styles.heading}>
          As students see it
        </span>
        <div className={styles.sheet} role="group" aria-labelledby={heading} tabIndex={0}>
          {isBlank && <Muted>A preview appears here as you type.</Muted>}
          {!isBlank && error && <Muted>No preview. {error.message}</Muted>}
          {!isBlank && data && <Markdown html={data.instructionsHtml} />}
        </div>
      </div>
    </div>
  );
}

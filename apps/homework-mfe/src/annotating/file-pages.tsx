import type { FileInfo } from '@chalkpost/api-client';
import { formatCount } from '@chalkpost/contract';
import { Button, Muted } from '@chalkpost/ui';
import { useRef, useState, type ReactNode } from 'react';
import styles from './annotating.module.css';
import { Unreadable } from './opening/opened-file';
import { useNear } from './opening/use-near';
import { useOpenedFile } from './opening/use-opened-file';
import { PageView, type Viewing } from './page-view';

const PAGES_AT_A_TIME = 20;

/** The pages of one photo or PDF. */
export function FilePages({ file, ...viewing }: Viewing & { file: FileInfo }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { opened, failure, retry } = useOpenedFile(file, useNear(box));
  const [wanted, setWanted] = useState(PAGES_AT_A_TIME);
  const count = Math.min(wanted, opened?.pageCount ?? 0);
  const isFinal = failure instanceof Unreadable;

  return (
    <div ref={box} className={styles.pages}>
      {!opened && (
        <p className={styles.message} data-waiting={!failure}>
          <Muted>
            {failure ? `${failure.message}${isFinal ? ' Download it to open it.' : ''}` : 'Opening...'}
          </Muted>
          {failure && !isFinal && (
            <Button size="small" onClick={retry}>
              Try Again
            </Button>
          )}
        </p>
      )}
      {opened &&
        Array.from({ length: count }, (_, at) => (
          <PageView key={at} opened={opened} name={file.name} fileId={file.id} page={at + 1} {...viewing} />
        ))}
      {opened && count < opened.pageCount && (
        <p className={styles.message}>
          <Button size="small" onClick={() => setWanted(wanted + PAGES_AT_A_TIME)}>
            Show More Pages ({formatCount(opened.pageCount - count)} left)
          </Button>
        </p>
      )}
    </div>
  );
}

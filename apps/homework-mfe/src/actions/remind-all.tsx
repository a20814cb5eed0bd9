import type { Instance } from '@chalkpost/api-client';
import { formatCount } from '@chalkpost/contract';
import { Button } from '@chalkpost/ui';
import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from './allows';
import styles from './remind-all.module.css';
import { useActionOverlay } from './use-action-overlay';

export function remindAllLabel({ remindCount }: { remindCount: number }): string {
  return `Remind those who have not handed in (${formatCount(remindCount)})`;
}

/** It needs `WorkDialogs` on the page. */
export function RemindAllButton({ instance }: { instance: Instance }): ReactNode {
  const { openForAll } = useActionOverlay();
  return (
    allows(instance, 'remind') && (
      <div className={styles.wrapping}>
        <Button size="small" icon={BellRing} onClick={() => openForAll('remind', instance.id)}>
          {remindAllLabel(instance)}
        </Button>
      </div>
    )
  );
}

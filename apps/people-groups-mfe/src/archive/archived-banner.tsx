import { useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button, FailureAlert, useTimes } from '@chalkpost/ui';
import { ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './archived-banner.module.css';
import { restore, type RosterKind } from './requests';
import { outcomeOf } from './wording';

interface ArchivedBannerProps {
  kind: RosterKind;
  id: string;
  name: string;
  archivedAt: string;
}

const meanings: Record<RosterKind, string> = {
  people: 'They get no homework and no email, and their work and marks are kept.',
  groups: 'It cannot be sent homework, and its gradebook and its list of members are kept.',
};

export function ArchivedBanner({ kind, id, name, archivedAt }: ArchivedBannerProps): ReactNode {
  const times = useTimes();
  const { notify } = useShell();
  const command = useCommand((ids: string[], headers) => restore(kind, ids, headers), {
    onSuccess: () => notify({ tone: 'success', message: outcomeOf(kind, 1, [name], 'restored') }),
  });

  return (
    <>
      <section className={styles.banner} aria-label="Archived">
        <p>
          <strong>Archived on {times.date(archivedAt)}.</strong> {meanings[kind]}
        </p>
        <Button
          variant="primary"
          icon={ArchiveRestore}
          busy={command.isPending}
          onClick={() => command.run([id])}
        >
          Restore
        </Button>
      </section>
      <FailureAlert error={command.error} />
    </>
  );
}

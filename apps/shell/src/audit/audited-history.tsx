import { answer } from '@chalkpost/api-client';
import { ShellContext, type Shell } from '@chalkpost/shell-contract';
import { Alert, Loaded, Strong, useTimes } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { HistoryScreen } from '../history/history-screen';
import { useSource } from '../history/source';
import { useOverview } from '../history/use-overview';
import { Notices } from '../notices/notices';
import { useNotices } from '../notices/use-notices';
import { PlainFrame } from './plain-frame';

export function AuditedHistory(): ReactNode {
  const { api } = useSource();
  const { notices, notify, dismiss } = useNotices();
  const overview = useOverview();
  const { teacherName = '', timeZone = 'UTC' } = overview.data ?? {};
  const link = useQuery({
    queryKey: ['/history/access'],
    queryFn: () => answer(api.GET('/history/access')),
    // So that a page left open also closes when its link ends.
    refetchInterval: 60_000,
  }).data?.auditorLink;

  // The shared components take their zone and their notices from here. Nobody is signed in.
  const shell = useMemo<Shell>(
    () => ({
      session: { teacherId: '', fullName: teacherName, email: '', timeZone, beta: false },
      notify,
      setBeta: () => undefined,
      setFullScreen: () => undefined,
      openDialog: () => undefined,
      Slot: () => null,
    }),
    [teacherName, timeZone, notify],
  );

  return (
    <ShellContext value={shell}>
      <PlainFrame>
        <Loaded query={overview} failure="The history could not be loaded">
          {() => link && <Terms {...link} />}
        </Loaded>
        {/* Hidden and not left out, so that its requests need not wait for the zone. */}
        <div hidden={!overview.data}>
          <HistoryScreen title={teacherName ? `History of ${teacherName}` : 'History'} />
        </div>
      </PlainFrame>
      <Notices notices={notices} onDismiss={dismiss} />
    </ShellContext>
  );
}

function Terms({ name, expiresAt }: { name: string; expiresAt: string }) {
  const times = useTimes();
  return (
    <Alert tone="info">
      Read-only access for <Strong>{name}</Strong> until {times.dateTime(expiresAt)}. Your visits and exports
      are recorded in this history.
    </Alert>
  );
}

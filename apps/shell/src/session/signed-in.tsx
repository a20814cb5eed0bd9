import type { Profile } from '@chalkpost/api-client';
import { ShellContext, type Shell } from '@chalkpost/shell-contract';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Frame } from '../frame/frame';
import { followChanges } from '../live/follow-changes';
import { Notices, useNotices } from '../notices/notices';
import { RemoteDialog } from '../remotes/remote-dialog';
import { useDialogInAddress } from '../remotes/use-dialog-in-address';
import { profileKey } from './profile-query';

/** Everything that lasts as long as one teacher is signed in. */
export function SignedIn({ profile }: { profile: Profile }): ReactNode {
  const client = useQueryClient();
  const { notices, notify, dismiss } = useNotices();
  const [dialog, setDialog] = useDialogInAddress();
  const [beta, setBeta] = useState(false);

  useEffect(() => followChanges(client), [client]);

  // Whoever signs in next must not be shown this teacher's data, not even while their own loads.
  useEffect(
    () => () => {
      if (client.getQueryData<Profile>(profileKey)?.id === profile.id) return;
      void client.resetQueries({ predicate: (query) => query.queryKey[0] !== profileKey[0] });
    },
    [client, profile.id],
  );

  const shell = useMemo<Shell>(() => {
    const { id: teacherId, fullName, email, timeZone } = profile;
    return {
      session: { teacherId, fullName, email, timeZone, beta },
      notify,
      setBeta,
      openDialog: (name, input) => setDialog({ name, input }),
    };
  }, [profile, beta, notify, setDialog]);

  return (
    <ShellContext value={shell}>
      <Frame />
      {dialog && <RemoteDialog key={JSON.stringify(dialog)} {...dialog} onClose={() => setDialog(null)} />}
      <Notices notices={notices} onDismiss={dismiss} />
    </ShellContext>
  );
}

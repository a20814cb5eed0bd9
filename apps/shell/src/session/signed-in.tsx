import { ShellContext, type Shell } from '@chalkpost/shell-contract';
import { useMemo, useState, type ReactNode } from 'react';
import { Frame } from '../frame/frame';
import { Notices } from '../notices/notices';
import { useNotices } from '../notices/use-notices';
import { FilledSlot } from '../remotes/filled-slot';
import { RemoteDialog } from '../remotes/remote-dialog';
import { useDialogsInAddress } from '../remotes/use-dialog-in-address';
import type { Teacher } from './profile-query';

/** Everything that lasts as long as one teacher is signed in. */
export function SignedIn({ profile }: { profile: Teacher }): ReactNode {
  const { notices, notify, dismiss } = useNotices();
  const { shown, open } = useDialogsInAddress();
  const [beta, setBeta] = useState(profile.betaFeatures);
  const [fullScreen, setFullScreen] = useState(false);

  const shell = useMemo<Shell>(() => {
    const { id: teacherId, fullName, email, timeZone } = profile;
    return {
      session: { teacherId, fullName, email, timeZone, beta },
      notify,
      setBeta,
      setFullScreen,
      Slot: FilledSlot,
      openDialog: (name, input) => open({ name, input }),
    };
  }, [profile, beta, notify, open]);

  return (
    <ShellContext value={shell}>
      <Frame fullScreen={fullScreen} />
      {shown.map((dialog) => (
        <RemoteDialog key={JSON.stringify(dialog)} {...dialog} />
      ))}
      <Notices notices={notices} onDismiss={dismiss} />
    </ShellContext>
  );
}

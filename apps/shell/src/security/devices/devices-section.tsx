import { Button, ConfirmDialog, List, Loaded, Section } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { deviceName, DeviceRow, type Device } from './device-row';

export function DevicesSection(): ReactNode {
  const query = useQuery({ queryKey: ['/devices'], queryFn: () => callAuth<{ items: Device[] }>('devices') });
  const [leaving, setLeaving] = useState<Device | 'others'>();
  const close = () => setLeaving(undefined);
  const signOutOthers = query.data?.items.some(({ current }) => !current) && (
    <Button size="small" onClick={() => setLeaving('others')}>
      Sign Out Others
    </Button>
  );

  return (
    <Section title="Signed-in devices" action={signOutOthers} flush>
      <Loaded query={query} failure="Failed to load your devices">
        {({ items }) => (
          <List label="Signed-in devices">
            {items.map((device) => (
              <DeviceRow key={device.id} device={device} onSignOut={() => setLeaving(device)} />
            ))}
          </List>
        )}
      </Loaded>
      {leaving === 'others' && (
        <ConfirmDialog
          title="Sign Out Other Devices"
          question="Every device but this one will have to sign in again."
          confirmLabel="Sign Out"
          send={() => callAuth('devices/sign-out-others', {})}
          done={{ title: 'Signed Out', message: 'Only this device is signed in.' }}
          onClose={close}
        />
      )}
      {leaving && leaving !== 'others' && (
        <ConfirmDialog
          title="Sign Out Device"
          question={`${deviceName(leaving)} will have to sign in again. If it is not yours, change your password too.`}
          confirmLabel="Sign Out"
          send={() => callAuth('devices/sign-out', { id: leaving.id })}
          done={{ title: 'Signed Out', message: `${deviceName(leaving)} is signed out.` }}
          onClose={close}
        />
      )}
    </Section>
  );
}

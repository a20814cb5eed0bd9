import { Badge, Button, IconTile, ListRow, Muted, Strong, useTimes } from '@chalkpost/ui';
import { Monitor, Smartphone, Tablet } from 'lucide-react';
import type { ReactNode } from 'react';

export interface Device {
  id: string;
  browser: string | null;
  system: string | null;
  kind: string | null;
  signedInAt: string;
  lastActiveAt: string;
  current: boolean;
}

export function DeviceRow({ device, onSignOut }: { device: Device; onSignOut: () => void }): ReactNode {
  const times = useTimes();
  const { kind, current, signedInAt, lastActiveAt } = device;
  const name = deviceName(device);
  const end = current ? (
    <Badge tone="success">This device</Badge>
  ) : (
    <Button size="small" aria-label={`Sign Out ${name}`} onClick={onSignOut}>
      Sign Out
    </Button>
  );
  const icon = kind === 'mobile' ? Smartphone : kind === 'tablet' ? Tablet : Monitor;

  return (
    <ListRow mark={<IconTile icon={icon} />} end={end}>
      <Strong>{name}</Strong>
      <Muted>
        Signed in {times.dateTime(signedInAt)}
        {!current && ` · Last active: ${times.display(lastActiveAt)}`}
      </Muted>
    </ListRow>
  );
}

export function deviceName({ browser, system }: Device): string {
  return [browser, system].filter(Boolean).join(' on ') || 'Unknown device';
}

import { counted } from '@chalkpost/contract';
import { Badge, Button, IconTile, List, ListRow, Loaded, Muted, Section, Strong } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { LifeBuoy, MessageSquareText, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { methodNames, type FactorStatus, type Method } from './factor-status';
import { RenewDialog } from './renew-dialog';
import { TurnOffDialog } from './turn-off-dialog';
import { TurnOnDialog } from './turn-on-dialog';

type Open = { kind: 'on' | 'off'; method: Method } | { kind: 'renew' };

export function SecondFactorSection(): ReactNode {
  const query = useQuery({
    queryKey: ['/second-factor/status'],
    queryFn: () => callAuth<FactorStatus>('second-factor/status'),
  });
  const state = query.data && (isOn(query.data) ? <Badge tone="success">On</Badge> : <Badge>Off</Badge>);
  return (
    <Section title="Two-step sign-in" action={state} flush>
      <Loaded query={query} failure="Failed to load two-step sign-in">
        {(status) => <Factors status={status} />}
      </Loaded>
    </Section>
  );
}

function Factors({ status }: { status: FactorStatus }) {
  const { totp, phoneEnding, smsAvailable, backupCodesLeft, hasPassword } = status;
  const [open, setOpen] = useState<Open>();
  const dialog = { hasPassword, onClose: () => setOpen(undefined) };

  function toggle(method: Method, on: boolean) {
    const label = on ? 'Turn Off' : 'Set Up';
    return (
      <Button
        size="small"
        aria-label={`${label} ${methodNames[method]}`}
        onClick={() => setOpen({ kind: on ? 'off' : 'on', method })}
      >
        {label}
      </Button>
    );
  }

  return (
    <>
      <List label="Second factors">
        <ListRow
          mark={<IconTile icon={Smartphone} tone={totp ? 'success' : 'neutral'} />}
          end={toggle('totp', totp)}
        >
          <Strong>Authenticator app</Strong>
          <Muted>
            {totp ? 'On. Your app shows the code.' : 'Sign in with a code from an app on your phone as well.'}
          </Muted>
        </ListRow>
        {(smsAvailable || phoneEnding) && (
          <ListRow
            mark={
              <IconTile
                icon={MessageSquareText}
                tone={!phoneEnding ? 'neutral' : smsAvailable ? 'success' : 'warning'}
              />
            }
            end={toggle('sms', phoneEnding !== null)}
          >
            <Strong>Text message</Strong>
            <Muted>{aboutTexts(status)}</Muted>
          </ListRow>
        )}
        {isOn(status) && (
          <ListRow
            mark={<IconTile icon={LifeBuoy} tone={backupCodesLeft < 3 ? 'warning' : 'neutral'} />}
            end={
              <Button size="small" onClick={() => setOpen({ kind: 'renew' })}>
                Renew Codes
              </Button>
            }
          >
            <Strong>Backup codes</Strong>
            <Muted>{counted(backupCodesLeft, 'code')} left, for when you do not have your phone.</Muted>
          </ListRow>
        )}
      </List>
      {open?.kind === 'on' && <TurnOnDialog method={open.method} {...dialog} />}
      {open?.kind === 'off' && (
        <TurnOffDialog method={open.method} isLast={!(totp && phoneEnding)} {...dialog} />
      )}
      {open?.kind === 'renew' && <RenewDialog {...dialog} />}
    </>
  );
}

function isOn({ totp, phoneEnding }: FactorStatus) {
  return totp || phoneEnding !== null;
}

function aboutTexts({ phoneEnding, smsAvailable }: FactorStatus) {
  if (!phoneEnding) return 'Sign in with a code sent to your phone as well.';
  if (smsAvailable) return `On. Codes go to the number ending in ${phoneEnding}.`;
  return 'This installation no longer sends text messages. Use an app or your backup codes.';
}

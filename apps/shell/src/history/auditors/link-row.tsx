import type { AuditorLink } from '@chalkpost/api-client';
import { Badge, Button, ListRow, Muted, Row, Strong, useTimes, type Tone } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { ShownLink } from './link-dialog';

const states: Record<AuditorLink['state'], [word: string, tone: Tone, ending: string]> = {
  active: ['Active', 'success', 'Expires'],
  expired: ['Expired', 'neutral', 'Ended'],
  revoked: ['Revoked', 'danger', 'Ended'],
};

const uses = { history: 'Last read', replay: 'Last replayed', export: 'Last exported' };

interface LinkRowProps {
  link: AuditorLink;
  onShow: (link: ShownLink) => void;
  onRevoke: () => void;
}

export function LinkRow({ link, onShow, onRevoke }: LinkRowProps): ReactNode {
  const { name, url, state, expiresAt, revokedAt, lastUse, lastUsedAt } = link;
  const times = useTimes();
  const [word, tone, ending] = states[state];
  const actions = url && (
    <>
      <Button size="small" aria-label={`Show Link for ${name}`} onClick={() => onShow({ name, url })}>
        Show Link
      </Button>
      <Button size="small" aria-label={`Revoke ${name}`} onClick={onRevoke}>
        Revoke
      </Button>
    </>
  );

  return (
    <ListRow end={actions}>
      <Row>
        <Strong>{name}</Strong>
        <Badge tone={tone}>{word}</Badge>
      </Row>
      <Muted>
        {ending} {times.dateTime(revokedAt ?? expiresAt)} ·{' '}
        {lastUse ? `${uses[lastUse]} ${times.dateTime(lastUsedAt)}` : 'Never used'}
      </Muted>
    </ListRow>
  );
}

import { Button, IconTile, ListRow, Muted, Strong, useMinute, useTimes } from '@chalkpost/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';

export interface ApiKey {
  id: string;
  name: string;
  /** Its first characters, by which it can be told from the others. */
  start: string;
  scopes: ('read' | 'write')[];
  createdAt: string;
  expiresAt: string | null;
  lastRequest: string | null;
}

export function KeyRow({ apiKey, onRevoke }: { apiKey: ApiKey; onRevoke: () => void }): ReactNode {
  const { name, start, scopes, expiresAt, lastRequest } = apiKey;
  const times = useTimes();
  const now = useMinute();
  const hasExpired = expiresAt !== null && Date.parse(expiresAt) <= now;
  const access = scopes.length > 1 ? 'Read and write' : scopes.includes('read') ? 'Read only' : 'Write only';
  const use = lastRequest ? `Last used: ${times.display(lastRequest)}` : 'Never used';
  const end = expiresAt ? `${hasExpired ? 'Expired' : 'Expires'} ${times.date(expiresAt)}` : 'Never expires';

  return (
    <ListRow
      mark={<IconTile icon={KeyRound} tone={hasExpired ? 'warning' : 'neutral'} />}
      end={
        <Button size="small" aria-label={`Revoke ${name}`} onClick={onRevoke}>
          Revoke
        </Button>
      }
    >
      <Strong>{name}</Strong>
      <Muted>
        <code>{start}…</code> · {access} · {use} · {end}
      </Muted>
    </ListRow>
  );
}

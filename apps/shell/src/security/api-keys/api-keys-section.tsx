import { Button, ConfirmDialog, EmptyState, List, Loaded, Section } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { KeyRow, type ApiKey } from './key-row';
import { NewKeyDialog } from './new-key-dialog';

export function ApiKeysSection(): ReactNode {
  const query = useQuery({
    queryKey: ['/api-key/list'],
    queryFn: () => callAuth<{ apiKeys: ApiKey[] }>('api-key/list'),
  });
  const [open, setOpen] = useState<ApiKey | 'new'>();
  const close = () => setOpen(undefined);
  const create = (
    <Button size="small" icon={Plus} onClick={() => setOpen('new')}>
      New Key
    </Button>
  );

  return (
    <Section title="API keys" action={create} flush>
      <Loaded query={query} failure="Failed to load your API keys">
        {({ apiKeys }) => <KeyList keys={apiKeys} onRevoke={setOpen} />}
      </Loaded>
      {open === 'new' && <NewKeyDialog onClose={close} />}
      {open && open !== 'new' && (
        <ConfirmDialog
          title="Revoke API Key"
          question={`Whatever uses "${open.name}" will stop working at once.`}
          confirmLabel="Revoke"
          send={() => callAuth('api-key/delete', { keyId: open.id })}
          done={{ title: 'Key Revoked', message: `"${open.name}" no longer works.` }}
          onClose={close}
        />
      )}
    </Section>
  );
}

function KeyList({ keys, onRevoke }: { keys: ApiKey[]; onRevoke: (key: ApiKey) => void }) {
  if (keys.length === 0) {
    return (
      <EmptyState
        icon={KeyRound}
        title="No API keys"
        description="A key lets a program, such as your school’s register, work with your people and homework."
      />
    );
  }
  const newestFirst = keys.toSorted((one, other) => other.createdAt.localeCompare(one.createdAt));
  return (
    <List label="API keys">
      {newestFirst.map((key) => (
        <KeyRow key={key.id} apiKey={key} onRevoke={() => onRevoke(key)} />
      ))}
    </List>
  );
}

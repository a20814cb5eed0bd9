import { useInstallation } from '@chalkpost/api-client';
import { Button, IconTile, List, ListRow, Loaded, Muted, Section, Strong } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Building2, Link2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { LinkDialog } from './link-dialog';
import { LinkOutcome } from './link-outcome';
import { UnlinkDialog, type Identity } from './unlink-dialog';

interface Identities {
  items: Identity[];
  hasPassword: boolean;
}

export function IdentitiesSection(): ReactNode {
  const provider = useInstallation()?.sso;
  return provider && <Linked provider={provider} />;
}

function Linked({ provider }: { provider: string }) {
  const query = useQuery({
    queryKey: ['/sso/identities'],
    queryFn: () => callAuth<Identities>('sso/identities'),
  });
  return (
    <Section title="Linked identities" flush>
      <LinkOutcome />
      <Loaded query={query} failure="Failed to load your linked identities">
        {(identities) => <IdentityList provider={provider} {...identities} />}
      </Loaded>
    </Section>
  );
}

function IdentityList({ provider, items, hasPassword }: Identities & { provider: string }) {
  const [open, setOpen] = useState<Identity | 'link'>();
  const dialog = { hasPassword, onClose: () => setOpen(undefined) };
  const isOnlyWayIn = ({ id }: Identity) =>
    !hasPassword && !items.some((other) => other.works && other.id !== id);

  return (
    <>
      <List label="Linked identities">
        {items.map((identity) => (
          <ListRow
            key={identity.id}
            mark={<IconTile icon={Building2} tone={identity.works ? 'success' : 'warning'} />}
            end={
              !isOnlyWayIn(identity) && (
                <Button
                  size="small"
                  aria-label={`Unlink ${identity.label ?? provider}`}
                  onClick={() => setOpen(identity)}
                >
                  Unlink
                </Button>
              )
            }
          >
            <Strong>{identity.label ?? provider}</Strong>
            <Muted>
              {identity.works
                ? `Signs you in through ${provider}.`
                : 'From a provider that is no longer in use.'}
              {isOnlyWayIn(identity) && ' It is your only way in: set a password before you unlink it.'}
            </Muted>
          </ListRow>
        ))}
        <ListRow
          mark={<IconTile icon={Link2} />}
          end={
            <Button size="small" onClick={() => setOpen('link')}>
              Link Identity
            </Button>
          }
        >
          <Strong>{provider}</Strong>
          <Muted>
            {items.length === 0 ? 'Link your identity there, and sign in with it.' : 'Link another identity.'}
          </Muted>
        </ListRow>
      </List>
      {open === 'link' && <LinkDialog provider={provider} {...dialog} />}
      {open && open !== 'link' && <UnlinkDialog identity={open} {...dialog} />}
    </>
  );
}

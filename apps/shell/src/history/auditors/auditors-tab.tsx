import { api, usePagedQuery, type AuditorLink } from '@chalkpost/api-client';
import { Button, ConfirmDialog, EmptyState, List, Paged, Section } from '@chalkpost/ui';
import { Plus, ScanEye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LinkDialog, type ShownLink } from './link-dialog';
import { LinkRow } from './link-row';
import { NewLinkDialog } from './new-link-dialog';

export function AuditorsTab(): ReactNode {
  const links = usePagedQuery('/auditor-links', {}, (query) =>
    api.GET('/auditor-links', { params: { query } }),
  );
  const [open, setOpen] = useState<{ creating?: true; shown?: ShownLink; revoking?: AuditorLink }>({});
  const { creating, shown, revoking } = open;
  const close = () => setOpen({});
  const show = (link: ShownLink) => setOpen({ shown: link });

  const create = (
    <Button size="small" icon={Plus} onClick={() => setOpen({ creating: true })}>
      New Link
    </Button>
  );
  const empty = (
    <EmptyState
      icon={ScanEye}
      title="No auditor links"
      description="A link lets someone read, replay and export your history for a while, with no account. They can change nothing."
    />
  );

  return (
    <Section title="Auditor links" action={create} flush>
      <Paged query={links} failure="Your auditor links could not be loaded" empty={empty}>
        {(items) => (
          <List label="Auditor links">
            {items.map((link) => (
              <LinkRow key={link.id} link={link} onShow={show} onRevoke={() => setOpen({ revoking: link })} />
            ))}
          </List>
        )}
      </Paged>
      {creating && <NewLinkDialog onCreated={show} onClose={close} />}
      {shown && <LinkDialog link={shown} onClose={close} />}
      {revoking && (
        <ConfirmDialog
          title="Revoke Link"
          question={`The link for "${revoking.name}" stops working at once. What they have downloaded stays with them.`}
          confirmLabel="Revoke"
          send={(headers) =>
            api.DELETE('/auditor-links/{id}', { params: { path: { id: revoking.id } }, headers })
          }
          done={{ message: `The link for "${revoking.name}" no longer works.` }}
          onClose={close}
        />
      )}
    </Section>
  );
}

import {
  Button,
  ButtonLink,
  IconTile,
  lazyDialog,
  List,
  ListRow,
  Muted,
  Section,
  Strong,
} from '@chalkpost/ui';
import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';

const DeleteAccountDialog = lazyDialog(() => import('./delete-account-dialog'), 'DeleteAccountDialog');

export function YourData(): ReactNode {
  const [deleting, setDeleting] = useState(false);
  return (
    <Section title="Your data" flush>
      <List label="Your data">
        <ListRow
          mark={<IconTile icon={Download} />}
          end={
            <ButtonLink size="small" to="/api/v1/account/export" reloadDocument download>
              Download Account
            </ButtonLink>
          }
        >
          <Strong>Download everything</Strong>
          <Muted>One zip file of your settings, people, homework, hand-ins, files and signed history.</Muted>
        </ListRow>
        <ListRow
          mark={<IconTile icon={Trash2} tone="danger" />}
          end={
            <Button size="small" onClick={() => setDeleting(true)}>
              Delete Account
            </Button>
          }
        >
          <Strong>Delete everything</Strong>
          <Muted>Destroys all of it, and ends any subscription. It cannot be undone.</Muted>
        </ListRow>
      </List>
      {deleting && <DeleteAccountDialog onClose={() => setDeleting(false)} />}
    </Section>
  );
}

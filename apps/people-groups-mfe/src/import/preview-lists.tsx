import type { ImportReport } from '@chalkpost/api-client';
import { Badge, Button, List, ListRow, Muted, Row, Section, Strong } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import styles from './import.module.css';

const atFirst = 20;
const atOnce = 500;

interface RowNotesProps {
  title: string;
  notes: ImportReport['skipped'];
  format: ImportReport['format'];
}

export function RowNotes({ title, notes, format }: RowNotesProps): ReactNode {
  const place = { csv: 'Row', xlsx: 'Row', vcard: 'Card', addresses: 'Line' }[format];
  return (
    <LongList title={title} items={notes}>
      {({ row, reason }, index) => (
        <ListRow key={index}>
          <Strong>
            {place} {row}
          </Strong>
          <Muted>{reason}</Muted>
        </ListRow>
      )}
    </LongList>
  );
}

interface PersonRowProps {
  person: { fullName: string; email: string; guardianEmail?: string | null; externalId?: string | null };
  end?: ReactNode;
  children?: ReactNode;
}

export function PersonRow({ person, end, children }: PersonRowProps): ReactNode {
  const { fullName, email, guardianEmail, externalId } = person;
  return (
    <ListRow end={end && <Row>{end}</Row>}>
      <Strong>
        <bdi>{fullName}</bdi>
      </Strong>
      <Muted>
        {email}
        {guardianEmail && ` · Guardian: ${guardianEmail}`}
        {externalId && ` · ID: ${externalId}`}
      </Muted>
      {children && <div className={styles.changes}>{children}</div>}
    </ListRow>
  );
}

interface LongListProps<Item> {
  title: string;
  items: Item[];
  /** Stands above the rows. */
  lead?: ReactNode;
  children: (item: Item, index: number) => ReactNode;
}

export function LongList<Item>({ title, items, lead, children }: LongListProps<Item>): ReactNode {
  const [shown, setShown] = useState(atFirst);
  if (items.length === 0) return null;
  return (
    <Section title={title} action={<Badge>{items.length.toLocaleString('en')}</Badge>} flush>
      {lead && <div className={styles.lead}>{lead}</div>}
      <List>{items.slice(0, shown).map(children)}</List>
      {shown < items.length && (
        <div className={styles.more}>
          <Button size="small" onClick={() => setShown(shown + atOnce)}>
            Show more
          </Button>
        </div>
      )}
    </Section>
  );
}

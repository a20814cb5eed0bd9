import type { ImportReport } from '@chalkpost/api-client';
import { Badge, Button, List, ListRow, Muted, Row, Section, Strong } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import styles from './import.module.css';

const atFirst = 20;
const atOnce = 500;

export function SkippedRows({ report: { skipped, format } }: { report: ImportReport }): ReactNode {
  const place = { csv: 'Row', xlsx: 'Row', vcard: 'Card', addresses: 'Line' }[format];
  return (
    <LongList title="Skipped" items={skipped}>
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

export function ListedPeople({ people }: Pick<ImportReport, 'people'>): ReactNode {
  return (
    <LongList title="People on the list" items={people}>
      {({ fullName, email, guardianEmail, groups, known, unnamed }, index) => (
        <ListRow
          key={index}
          end={
            <Row>
              {groups.map((group) => (
                <Badge key={group}>{group}</Badge>
              ))}
              {unnamed && !known && <Badge tone="warning">Named after the address</Badge>}
              {known && <Badge tone="info">Already in People</Badge>}
            </Row>
          }
        >
          <Strong>
            <bdi>{fullName}</bdi>
          </Strong>
          <Muted>
            {email}
            {guardianEmail && ` · Guardian: ${guardianEmail}`}
          </Muted>
        </ListRow>
      )}
    </LongList>
  );
}

interface LongListProps<Item> {
  title: string;
  items: Item[];
  children: (item: Item, index: number) => ReactNode;
}

function LongList<Item>({ title, items, children }: LongListProps<Item>) {
  const [shown, setShown] = useState(atFirst);
  return (
    <Section title={title} action={<Badge>{items.length.toLocaleString('en')}</Badge>} flush>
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

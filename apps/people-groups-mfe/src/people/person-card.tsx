import type { Person } from '@chalkpost/api-client';
import { Avatar, Badge, counted, Facts, OptionsMenu, Row, SummaryCard, useTimes } from '@chalkpost/ui';
import { BookOpen, Calendar, Pencil, Trash2, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AssignButton } from '../assign-button';
import { DeletePersonDialog } from './delete-person-dialog';
import { EditPersonDialog } from './edit-person-dialog';

export function PersonCard({ person }: { person: Person }): ReactNode {
  const times = useTimes();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = () => setDialog(undefined);
  const options = [
    { label: 'Edit Name', icon: Pencil, onSelect: () => setDialog('edit') },
    { label: 'Delete', icon: Trash2, danger: true, onSelect: () => setDialog('delete') },
  ];

  return (
    <SummaryCard
      mark={<Avatar name={person.fullName} />}
      title={person.fullName}
      subtitle={person.email}
      corner={<OptionsMenu subject={person.fullName} items={options} />}
      actions={<AssignButton to={{ personId: person.id }} />}
    >
      {person.unsubscribed && (
        <Row>
          <Badge tone="warning" title="They get no email from you until they undo that">
            Unsubscribed
          </Badge>
        </Row>
      )}
      <Facts
        items={[
          [Users, counted(person.groupCount, 'group')],
          [BookOpen, counted(person.assignmentCount, 'assignment')],
          [Calendar, `Joined ${times.date(person.joinedDate)}`],
        ]}
      />
      {dialog === 'edit' && <EditPersonDialog person={person} onClose={close} />}
      {dialog === 'delete' && <DeletePersonDialog person={person} onClose={close} />}
    </SummaryCard>
  );
}

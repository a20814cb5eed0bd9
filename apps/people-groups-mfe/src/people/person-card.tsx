import type { Person } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import {
  Avatar,
  Badge,
  Button,
  Facts,
  Muted,
  OptionsMenu,
  Row,
  SummaryCard,
  useOverlay,
  useTimes,
} from '@chalkpost/ui';
import { BookOpen, Download, Eraser, Merge, Pencil, Trash2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignButton } from '../assign-button';
import { CardButtons } from '../card-buttons';
import { usePersonExport } from '../privacy/use-person-export';

export function PersonCard({ person }: { person: Person }): ReactNode {
  const times = useTimes();
  const profile = useOverlay('person');
  const editing = useOverlay('edit');
  const merging = useOverlay('merge');
  const deleting = useOverlay('delete');
  const erasing = useOverlay('erase');
  const choosingExport = useOverlay('export');
  const exporting = usePersonExport(person);
  const startExport = person.notes ? () => choosingExport.open({ export: person.id }) : exporting.start;
  const options = [
    { label: 'Edit Name', icon: Pencil, onSelect: () => editing.open({ edit: person.id }) },
    { label: 'Merge', icon: Merge, onSelect: () => merging.open({ merge: person.id }) },
    { label: 'Export Data', icon: Download, onSelect: startExport },
    { label: 'Delete', icon: Trash2, danger: true, onSelect: () => deleting.open({ delete: person.id }) },
    { label: 'Erase', icon: Eraser, danger: true, onSelect: () => erasing.open({ erase: person.id }) },
  ];

  return (
    <SummaryCard
      mark={<Avatar name={person.fullName} />}
      title={person.fullName}
      subtitle={`Joined ${times.date(person.joinedDate)}`}
      corner={<OptionsMenu subject={person.fullName} items={options} />}
      actions={
        <CardButtons>
          <Button size="small" onClick={() => profile.open({ person: person.id })}>
            View Profile
          </Button>
          <AssignButton to={{ personId: person.id }} />
        </CardButtons>
      }
    >
      <Muted>{person.email}</Muted>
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
        ]}
      />
    </SummaryCard>
  );
}

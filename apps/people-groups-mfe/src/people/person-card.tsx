import type { Person } from '@chalkpost/api-client';
import { counted, personAddress } from '@chalkpost/contract';
import {
  Avatar,
  Badge,
  ButtonLink,
  Facts,
  Muted,
  OptionsMenu,
  Row,
  SummaryCard,
  useTimes,
} from '@chalkpost/ui';
import { BookOpen, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignButton } from '../assign-button';
import { CardButtons } from '../card-buttons';
import { OwedBadges } from '../lists/owed-badges';
import { usePersonMenu } from './use-person-menu';

export function PersonCard({ person }: { person: Person }): ReactNode {
  const { archivedAt } = person;
  const times = useTimes();
  const options = usePersonMenu(person);

  return (
    <SummaryCard
      mark={<Avatar name={person.fullName} />}
      title={person.fullName}
      subtitle={archivedAt ? `Archived ${times.date(archivedAt)}` : `Joined ${times.date(person.joinedDate)}`}
      corner={<OptionsMenu subject={person.fullName} items={options} />}
      actions={
        <CardButtons>
          <ButtonLink size="small" to={personAddress(person.id)}>
            View Profile
          </ButtonLink>
          {!archivedAt && <AssignButton to={{ personId: person.id }} />}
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
      <OwedBadges of={person} />
    </SummaryCard>
  );
}

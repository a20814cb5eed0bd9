import { usePeople } from '@chalkpost/api-client';
import {
  Button,
  Card,
  CardGrid,
  EmptyState,
  Muted,
  Page,
  Paged,
  SearchBox,
  Stack,
  useSettled,
} from '@chalkpost/ui';
import { Plus, SearchX, User } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNewDialog } from '../use-new-dialog';
import { AddPersonDialog } from './add-person-dialog';
import { PersonCard } from './person-card';

export function PeoplePage(): ReactNode {
  const [text, setText] = useState('');
  const search = useSettled(text);
  const people = usePeople({ search });
  const everyone = usePeople({}).data?.total;
  const adding = useNewDialog();

  const addButton = (
    <Button variant="primary" icon={Plus} onClick={adding.open}>
      Add Person
    </Button>
  );
  const nobody = (
    <EmptyState icon={User} title="No people yet" description="Add the students that you send homework to.">
      <Button onClick={adding.open}>Add First Person</Button>
    </EmptyState>
  );
  const noMatch = (
    <EmptyState icon={SearchX} title="No persons found" description="Try another name or address." />
  );

  return (
    <Page title="People" subtitle="Everyone you send homework to" actions={addButton}>
      {Boolean(everyone) && (
        <Stack gap={2}>
          <SearchBox label="Search students by name or email" value={text} onChange={setText} />
          <div role="status">
            <Muted>{`${people.data?.total ?? 0} of ${everyone} students found`}</Muted>
          </div>
        </Stack>
      )}
      <Paged
        query={people}
        failure="Failed to fetch students"
        empty={<Card>{everyone ? noMatch : nobody}</Card>}
      >
        {(items) => (
          <CardGrid>
            {items.map((person) => (
              <PersonCard key={person.id} person={person} />
            ))}
          </CardGrid>
        )}
      </Paged>
      {adding.isOpen && <AddPersonDialog onClose={adding.close} />}
    </Page>
  );
}

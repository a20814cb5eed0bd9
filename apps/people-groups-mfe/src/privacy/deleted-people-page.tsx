import type { DeletedPerson } from '@chalkpost/api-client';
import {
  Avatar,
  Button,
  EmptyState,
  List,
  ListRow,
  Muted,
  Page,
  Paged,
  SearchBox,
  Section,
  Strong,
  useTimes,
  useSearch,
} from '@chalkpost/ui';
import { Eraser, SearchX, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ErasePersonDialog } from './erase-person-dialog';
import { ExportButton } from './export-button';
import { NotesCheckbox } from './notes-checkbox';
import { useDeletedPeople } from './requests';

export function DeletedPeoplePage(): ReactNode {
  const search = useSearch('search');
  const people = useDeletedPeople({ search: search.settled });
  const [erasing, setErasing] = useState<DeletedPerson>();
  const [includeNotes, setIncludeNotes] = useState(false);
  const empty = search.settled ? (
    <EmptyState icon={SearchX} title="No persons found" description="Try another name or address." />
  ) : (
    <EmptyState
      icon={UserX}
      title="No deleted people"
      description="Whoever you delete is listed here until you erase them."
    />
  );

  return (
    <Page
      title="Deleted People"
      subtitle="Their details and work stay on record until you erase them"
      back={{ to: '/people', label: 'People' }}
      narrow
    >
      <SearchBox label="Search by name or email" value={search.text} onChange={search.setText} />
      <NotesCheckbox checked={includeNotes} onChange={setIncludeNotes} />
      <Section title="Still on record" flush>
        <Paged query={people} failure="Failed to fetch deleted people" empty={empty}>
          {(items) => (
            <List label="Deleted people">
              {items.map((person) => (
                <DeletedRow
                  key={person.id}
                  person={person}
                  includeNotes={includeNotes}
                  onErase={() => setErasing(person)}
                />
              ))}
            </List>
          )}
        </Paged>
      </Section>
      {erasing && <ErasePersonDialog person={erasing} onClose={() => setErasing(undefined)} />}
    </Page>
  );
}

interface DeletedRowProps {
  person: DeletedPerson;
  includeNotes: boolean;
  onErase: () => void;
}

function DeletedRow({ person, includeNotes, onErase }: DeletedRowProps) {
  const times = useTimes();
  const actions = (
    <>
      <ExportButton person={person} includeNotes={includeNotes} />
      <Button size="small" icon={Eraser} aria-label={`Erase ${person.fullName}`} onClick={onErase}>
        Erase
      </Button>
    </>
  );
  return (
    <ListRow mark={<Avatar name={person.fullName} />} end={actions}>
      <Strong>{person.fullName}</Strong>
      <Muted>{person.email}</Muted>
      <Muted>{`Deleted ${times.date(person.deletedAt)}`}</Muted>
    </ListRow>
  );
}

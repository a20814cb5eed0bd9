import { api, type PagedQuery, type Person } from '@chalkpost/api-client';
import { Alert, Button, ConfirmDialog, Muted, Picker, Row } from '@chalkpost/ui';
import { ArrowLeftRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describePerson, usePeopleOrArchived } from '../archive/use-people-or-archived';
import { useRestore } from '../archive/use-restore';
import { MergeOutcome } from './merge-outcome';

interface MergePeopleDialogProps {
  person: Person;
  onClose: () => void;
  /** Called in place of `onClose` if it is `person` who was merged away. */
  onMergedInto?: (keptId: string) => void;
}

export function MergePeopleDialog({ person, onClose, onMergedInto }: MergePeopleDialogProps): ReactNode {
  const [other, setOther] = useState<Person>();
  const [swapped, setSwapped] = useState(false);
  const [duplicate, kept] = swapped && other ? [other, person] : [person, other];
  const body = { intoPersonId: kept?.id ?? '' };
  const [restoredId, setRestoredId] = useState<string>();
  const restore = useRestore('people', ([id]) => setRestoredId(id));
  const isArchived = (one?: Person) => Boolean(one?.archivedAt) && one?.id !== restoredId;
  const mustRestore = isArchived(kept) && !isArchived(duplicate);

  function useOthers(filter: { search?: string }) {
    const query = usePeopleOrArchived(filter);
    const items = query.data?.items.filter(({ id }) => id !== person.id);
    return { ...query, data: items && { items } } as PagedQuery<Person>;
  }

  return (
    <ConfirmDialog
      title="Merge Students"
      question={`Is ${person.fullName} (${person.email}) in your people twice? Choose the other entry.`}
      confirmLabel="Merge"
      incomplete={!kept || mustRestore}
      choice={[duplicate.id, kept?.id]}
      send={(headers) =>
        api.POST('/people/{id}/merge', { params: { path: { id: duplicate.id } }, headers, body })
      }
      failure="Failed to merge the students"
      done={{ message: `${duplicate.fullName} has been merged into ${kept?.fullName}` }}
      onClose={onClose}
      onDone={onMergedInto && !swapped ? () => onMergedInto(body.intoPersonId) : undefined}
    >
      <Picker
        label="The same person as"
        noun="people"
        empty="There is nobody else"
        useItems={useOthers}
        describe={describePerson}
        value={other}
        onChange={setOther}
      />
      {kept && (
        <>
          {mustRestore && (
            <Alert
              tone="info"
              action={
                <Button
                  size="small"
                  busy={restore.isPending}
                  onClick={() => restore.run([kept.id], [kept.fullName])}
                >
                  Restore {kept.fullName}
                </Button>
              }
            >
              {kept.fullName} is archived. Restore them to merge into that entry, or keep the other details.
            </Alert>
          )}
          <MergeOutcome duplicate={duplicate} kept={kept} />
          <Row>
            <Button size="small" icon={ArrowLeftRight} onClick={() => setSwapped(!swapped)}>
              Keep the Other Details
            </Button>
          </Row>
          <Muted>
            The groups, homework, hand-ins, marks and notes of both are kept. Where both handed in the same
            homework, the newer counts. The other stays as an earlier attempt, and its score leaves the
            gradebook.
          </Muted>
          <Alert tone="warning">A merge cannot be undone. Brothers and sisters should stay two people.</Alert>
        </>
      )}
    </ConfirmDialog>
  );
}

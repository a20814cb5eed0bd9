import { CardGrid, lazyDialog, Paged, Stack, useView } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { ItemOverlay } from '../item-overlay';
import { useAssignment } from '../use-assignment';
import { DeleteHomeworkDialog } from './delete-homework-dialog';
import { EmptyLibrary } from './empty-library';
import { HomeworkCard } from './homework-card';
import { HomeworkTable } from './homework-table';
import { LibraryToolbar } from './library-toolbar';
import { useAssignments } from './requests';
import { useLibraryFilter } from './use-library-filter';

const AssignHomeworkDialog = lazyDialog(
  () => import('../assign/assign-homework-dialog'),
  'AssignHomeworkDialog',
);
const TagsDialog = lazyDialog(() => import('../tags/tags-dialog'), 'TagsDialog');

export function HomeworkList(): ReactNode {
  const filter = useLibraryFilter();
  const [view] = useView('library', ['cards', 'table']);
  const assignments = useAssignments({ ...filter.query, limit: view === 'table' ? 50 : 24 });
  const lookup = {
    listed: assignments.data?.items,
    useItem: useAssignment,
    failure: 'Failed to fetch homework',
  };
  return (
    <Stack>
      <LibraryToolbar filter={filter} />
      <Paged
        query={assignments}
        loading="Loading assignments..."
        failure="Failed to fetch assignments"
        empty={<EmptyLibrary filter={filter} />}
      >
        {(items) =>
          view === 'table' ? (
            <HomeworkTable items={items} filter={filter} />
          ) : (
            <CardGrid>
              {items.map((assignment) => (
                <HomeworkCard key={assignment.id} assignment={assignment} />
              ))}
            </CardGrid>
          )
        }
      </Paged>
      <ItemOverlay name="assign" title="Assign Homework" {...lookup}>
        {(assignment, close) => <AssignHomeworkDialog assignment={assignment} onClose={close} />}
      </ItemOverlay>
      <ItemOverlay name="delete" title="Delete Homework" {...lookup}>
        {(assignment, close) => <DeleteHomeworkDialog assignment={assignment} onClose={close} />}
      </ItemOverlay>
      <ItemOverlay name="editTags" title="Edit Tags" {...lookup}>
        {(assignment, close) => <TagsDialog assignments={[assignment]} onClose={close} />}
      </ItemOverlay>
    </Stack>
  );
}

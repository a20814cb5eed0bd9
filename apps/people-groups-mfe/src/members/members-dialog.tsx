import type { Group } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import {
  Badge,
  Button,
  ButtonLink,
  Dialog,
  EmptyState,
  Paged,
  Row,
  SearchBox,
  Stack,
  useOverlay,
  useSearch,
} from '@chalkpost/ui';
import { Upload, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddMemberDialog } from './add-member-dialog';
import { MembersTable } from './members-table';
import { MoveMembersDialog } from './move-members-dialog';
import { RemoveMemberDialog } from './remove-member-dialog';
import { useMembers } from './requests';

/** A list this short needs no search box. */
const few = 10;

export function MembersDialog({ group, onClose }: { group: Group; onClose: () => void }): ReactNode {
  const search = useSearch('member');
  const members = useMembers(group.id, { search: search.settled });
  const adding = useOverlay('add');
  const removing = useOverlay('remove');
  const moving = useOverlay('move');
  const mover = moving.values.move;
  const leaving = removing.values.remove;

  const nobody = (
    <EmptyState icon={Users} title="No members yet" description="Add someone new, or from People." />
  );

  return (
    <Dialog title={`${group.name} Members`} wide onClose={onClose}>
      <Stack>
        <Row spread>
          <Badge>{counted(group.memberCount, 'member')}</Badge>
          <Row>
            <ButtonLink to={`/people/import?group=${group.id}`} size="small" icon={Upload}>
              Import
            </ButtonLink>
            <Button
              variant="primary"
              size="small"
              icon={UserPlus}
              onClick={() => adding.open({ add: 'new' })}
            >
              Add Member
            </Button>
          </Row>
        </Row>
        {(group.memberCount > few || search.text) && (
          <SearchBox label="Search members" value={search.text} onChange={search.setText} />
        )}
        <Paged
          query={members}
          failure="Failed to fetch group members"
          empty={search.settled ? <EmptyState title="No members found" /> : nobody}
        >
          {(items) => (
            <MembersTable
              members={items}
              onMove={(id) => moving.open({ move: id })}
              onRemove={(id) => removing.open({ remove: id })}
            />
          )}
        </Paged>
      </Stack>
      {adding.values.add && (
        <AddMemberDialog
          group={group}
          mode={adding.values.add === 'existing' ? 'existing' : 'new'}
          onMode={(add) => adding.open({ add })}
          onClose={adding.close}
        />
      )}
      {mover && <MoveMembersDialog key={mover} group={group} personId={mover} onClose={moving.close} />}
      {leaving && (
        <RemoveMemberDialog key={leaving} group={group} personId={leaving} onClose={removing.close} />
      )}
    </Dialog>
  );
}

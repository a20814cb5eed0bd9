import type { ReactNode } from 'react';
import { RunsOf } from '../runs/runs-of';
import { GroupAssignments } from './group-assignments';

export function GroupWork({ groupId }: { groupId: string }): ReactNode {
  return (
    <>
      <RunsOf groupId={groupId} />
      <GroupAssignments groupId={groupId} />
    </>
  );
}

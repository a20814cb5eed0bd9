import type { Group, Person } from '@chalkpost/api-client';
import { OptionsMenu } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useGroupMenu } from '../groups/use-group-menu';
import { usePersonMenu } from '../people/use-person-menu';
import { useMoveStudents } from '../regroup/use-move-students';

export function PersonMenu({ person }: { person: Person }): ReactNode {
  return <OptionsMenu subject={person.fullName} items={usePersonMenu(person)} />;
}

/** A row has no buttons, so its menu also has "Move Students". */
export function GroupMenu({ group }: { group: Group }): ReactNode {
  const [move, items] = [useMoveStudents(group), useGroupMenu(group)];
  return <OptionsMenu subject={group.name} items={move ? [move, ...items] : items} />;
}

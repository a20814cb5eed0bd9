import type { Person } from '@chalkpost/api-client';
import { lazyDialog, OptionsMenu } from '@chalkpost/ui';
import { ArrowRightLeft, UserMinus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useArchiving } from '../lists/use-archiving';
import type { Mode } from '../regroup/changes';

const RegroupDialog = lazyDialog(() => import('../regroup/regroup-dialog'), 'RegroupDialog');

export function MemberMenu({ person, groupId }: { person: Person; groupId: string }): ReactNode {
  const [mode, setMode] = useState<Mode>();
  const { action, dialog } = useArchiving('people', [{ ...person, name: person.fullName }]);
  const leaving = [
    { label: 'Move to Group', icon: ArrowRightLeft, onSelect: () => setMode('move') },
    { label: 'Remove from Group', icon: UserMinus, onSelect: () => setMode('remove') },
  ];
  // An archived group is not among a person's groups, and its list of members cannot change.
  const items = [...(person.groupIds.includes(groupId) ? leaving : []), action];
  return (
    <>
      <OptionsMenu subject={person.fullName} items={items} />
      {dialog}
      {mode && (
        <RegroupDialog mode={mode} people={[person]} groupId={groupId} onClose={() => setMode(undefined)} />
      )}
    </>
  );
}

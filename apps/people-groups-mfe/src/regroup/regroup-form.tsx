import type { Group, Person } from '@chalkpost/api-client';
import { counted, formatCount } from '@chalkpost/contract';
import { Alert, DialogForm, Muted, Picker } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { outcomeOf, someNames } from '../archive/wording';
import { useGroups } from '../groups/requests';
import { OpenHomeworkOffer } from '../members/open-homework-offer';
import { withItems } from '../with-items';
import { affected, changesFor, obviousSources, sourcesOf, type Mode } from './changes';
import { TickList } from './tick-list';
import { useRegroup } from './use-regroup';

export interface RegroupProps {
  mode: Mode;
  people: Person[];
  /** The group that they leave. Without it, the form shows their groups to choose from. */
  groupId?: string;
  onDone?: () => void;
  onClose: () => void;
}

const submitLabels = { move: 'Move', add: 'Add', remove: 'Remove' };

/** With `choosable`, the people are listed with a tick each. */
export function RegroupForm({
  mode,
  groupId,
  choosable,
  onDone,
  onClose,
  ...props
}: RegroupProps & { choosable?: boolean }): ReactNode {
  // A live change to the list behind must not alter who is moved.
  const [everyone] = useState(props.people);
  const [personIds, setPersonIds] = useState(everyone.map(({ id }) => id));
  const sources = mode === 'add' ? [] : sourcesOf(everyone, groupId);
  const [fromIds, setFromIds] = useState(obviousSources(everyone, sources));
  const [to, setTo] = useState<Group>();
  const [sendOpenHomework, setSendOpenHomework] = useState(false);
  const [tried, setTried] = useState(false);
  const regroup = useRegroup(() => {
    onDone?.();
    onClose();
  });

  const people = everyone.filter(({ id }) => personIds.includes(id));
  const changes = changesFor(people, fromIds, to?.id);
  const from = someNames(sources.filter(({ id }) => fromIds.includes(id)).map(({ name }) => name));
  const others = people.filter(({ groupIds }) => !groupIds.some((id) => fromIds.includes(id)));

  function findFault() {
    if (people.length === 0) return 'Please select who is moving';
    if (mode !== 'add' && fromIds.length === 0) return 'Please select the group that they leave';
    if (mode !== 'remove' && !to) return `Please select a group to ${mode} them to`;
    return changes.length === 0 ? `They are already in ${to?.name}` : undefined;
  }
  const fault = findFault();

  function submit() {
    setTried(true);
    if (fault) return;
    const names = affected(people, changes).map(({ fullName }) => fullName);
    const verb = {
      move: `moved to ${to?.name}`,
      add: `added to ${to?.name}`,
      remove: `removed from ${from}`,
    }[mode];
    regroup.run({ changes, sendOpenHomework, outcome: outcomeOf('people', names.length, names, verb) });
  }

  function useTargets(filter: { search?: string }) {
    const onlySource = sources.length === 1 && others.length === 0 ? sources[0]?.id : undefined;
    return withItems(useGroups({ ...filter, sort: 'name' }), (groups) =>
      groups.filter(({ id }) => id !== onlySource),
    );
  }

  return (
    <DialogForm submitLabel={submitLabels[mode]} command={regroup} onSubmit={submit} onCancel={onClose}>
      {sources.length > 1 && (
        <TickList
          label="Groups that they leave"
          options={sources.map(({ id, name, count }) => ({ id, label: `${name} (${formatCount(count)})` }))}
          value={fromIds}
          onChange={setFromIds}
        />
      )}
      {mode !== 'remove' && (
        <Picker
          label={`${submitLabels[mode]} to`}
          noun="groups"
          empty="There is no other group"
          useItems={useTargets}
          describe={({ name, memberCount }) => ({ title: name, detail: counted(memberCount, 'member') })}
          value={to}
          onChange={(group) => {
            setTo(group);
            setSendOpenHomework(false);
          }}
        />
      )}
      {choosable && (
        <TickList
          label={`Who is moving? ${formatCount(people.length)} of ${formatCount(everyone.length)}`}
          options={everyone.map(({ id, fullName }) => ({ id, label: fullName }))}
          value={personIds}
          onChange={setPersonIds}
        />
      )}
      <OpenHomeworkOffer
        groupIds={to ? [to.id] : []}
        checked={sendOpenHomework}
        onChange={({ target }) => setSendOpenHomework(target.checked)}
      />
      <Muted>{effectOf(mode, from, fromIds.length)}</Muted>
      {fromIds.length > 0 && others.length > 0 && (
        <Alert tone="info">{`${someNames(others.map(({ fullName }) => fullName))} will not leave any group.`}</Alert>
      )}
      {tried && fault && <Alert tone="danger">{fault}</Alert>}
    </DialogForm>
  );
}

function effectOf(mode: Mode, from: string, groups: number) {
  if (mode === 'add')
    return 'They stay in their other groups, and get the homework that is scheduled for this one.';
  const leaving = groups > 0 ? `They leave ${from}. ` : '';
  const through = ['the groups that they leave', from][groups] ?? 'those groups';
  return mode === 'move'
    ? `${leaving}They keep their marks, and the homework that the new group was set too. What they owe through ${through} alone is canceled.`
    : `${leaving}Homework that they owe through ${through} alone is canceled, and comes back if you add them again.`;
}

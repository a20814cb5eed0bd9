import { api, useCommand, type Group } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import {
  Alert,
  Button,
  Dialog,
  DialogForm,
  Found,
  Missing,
  MultiPicker,
  Picker,
  Row,
  Strong,
} from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { people } from '../address/subjects';
import { useGroups } from '../groups/requests';
import { withItems } from '../with-items';
import { isMember } from './joining';
import { OpenHomeworkOffer } from './open-homework-offer';
import { useMembers } from './requests';

interface Mover {
  id: string;
  fullName: string;
  email: string;
}

interface MoveProps {
  group: Group;
  onClose: () => void;
}

const title = 'Move to Another Group';

export function MoveMembersDialog({ personId, ...props }: MoveProps & { personId: string }): ReactNode {
  const { group, onClose } = props;
  return (
    <Found kind={people} id={personId} once title={title} onClose={onClose}>
      {(person) =>
        isMember(person, group) ? (
          <MoveForm {...props} first={person} />
        ) : (
          <Dialog title={title} onClose={onClose}>
            <Missing title={`${person.fullName} is not a member of ${group.name}`} onClose={onClose} />
          </Dialog>
        )
      }
    </Found>
  );
}

function MoveForm({ group, first, onClose }: MoveProps & { first: Mover }) {
  const { notify } = useShell();
  const [movers, setMovers] = useState([first]);
  const [choosing, setChoosing] = useState(false);
  const [to, setTo] = useState<Group>();
  const [sendOpenHomework, setSendOpenHomework] = useState(false);
  const [tried, setTried] = useState(false);

  const move = useCommand(
    (body: { personIds: string[]; toGroupId: string; sendOpenHomework: boolean }, headers) =>
      api.POST('/groups/{id}/move', { params: { path: { id: group.id } }, body, headers }),
    {
      onSuccess: () => {
        const who =
          movers.length > 1 ? `${counted(movers.length, 'member')} have` : `${movers[0]?.fullName} has`;
        notify({ tone: 'success', message: `${who} been moved to ${to?.name}` });
        onClose();
      },
    },
  );

  function useMovers(filter: { search?: string }) {
    return withItems(useMembers(group.id, filter), (members) =>
      members.map(({ personId: id, fullName, email }) => ({ id, fullName, email })),
    );
  }

  function useOtherGroups(filter: { search?: string }) {
    return withItems(useGroups(filter), (groups) => groups.filter(({ id }) => id !== group.id));
  }

  function submit() {
    setTried(true);
    if (to && movers.length > 0)
      move.run({ personIds: movers.map(({ id }) => id), toGroupId: to.id, sendOpenHomework });
  }

  return (
    <Dialog
      title={title}
      description={`They keep their marks, and the homework that both groups were set. What they owe through ${group.name} alone is canceled.`}
      onClose={onClose}
    >
      <DialogForm submitLabel="Move" command={move} onSubmit={submit} onCancel={onClose}>
        {choosing ? (
          <MultiPicker
            label="Who is moving?"
            noun="members"
            empty="No members yet"
            useItems={useMovers}
            describe={({ fullName, email }) => ({ title: fullName, detail: email })}
            value={movers}
            onChange={setMovers}
          />
        ) : (
          <Row spread>
            <Strong>{first.fullName}</Strong>
            {group.memberCount > 1 && (
              <Button size="small" onClick={() => setChoosing(true)}>
                Move Others Too
              </Button>
            )}
          </Row>
        )}
        <Picker
          label="Move to"
          noun="groups"
          empty="There is no other group"
          useItems={useOtherGroups}
          describe={({ name, memberCount }) => ({ title: name, detail: counted(memberCount, 'member') })}
          value={to}
          onChange={setTo}
        />
        <OpenHomeworkOffer
          groupIds={to ? [to.id] : []}
          checked={sendOpenHomework}
          onChange={({ target }) => setSendOpenHomework(target.checked)}
        />
        {tried && movers.length === 0 && <Alert tone="danger">Please select who is moving</Alert>}
        {tried && !to && <Alert tone="danger">Please select a group to move them to</Alert>}
      </DialogForm>
    </Dialog>
  );
}

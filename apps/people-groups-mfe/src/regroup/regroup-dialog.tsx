import { Dialog } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { someNames, subjectOf } from '../archive/wording';
import { RegroupForm, type RegroupProps } from './regroup-form';

export function RegroupDialog(props: RegroupProps): ReactNode {
  const [names] = useState(props.people.map(({ fullName }) => fullName));
  const who = subjectOf('people', names.length, names);
  const titles = {
    move: `Move ${who} to Another Group`,
    add: `Add ${who} to a Group`,
    remove: `Remove ${who} from a Group`,
  };
  return (
    <Dialog
      title={titles[props.mode]}
      description={names.length > 1 ? someNames(names) : undefined}
      onClose={props.onClose}
    >
      <RegroupForm {...props} />
    </Dialog>
  );
}

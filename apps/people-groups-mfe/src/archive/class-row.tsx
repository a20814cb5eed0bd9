import { counted } from '@chalkpost/contract';
import { Checkbox, Muted, SelectField, Strong, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { suggested, type Action, type ClassChoice, type PlannedClass } from './class-choices';
import styles from './new-year.module.css';
import type { SchoolClass } from './requests';

interface ClassRowProps {
  own: PlannedClass;
  classes: SchoolClass[];
  fault?: string;
  onChange: (choice: ClassChoice) => void;
}

const actions: Record<Action, string> = {
  keep: 'Keep as it is',
  rename: 'Rename',
  move: 'Move its students',
  archive: 'Archive the class',
  intake: 'Archive its students, keep the class',
};

export function ClassRow(props: ClassRowProps): ReactNode {
  const { own, classes, onChange } = props;
  const { name, memberCount, choice } = own;
  const isPossible = (action: string) =>
    action === 'move' ? memberCount > 0 && classes.length > 1 : action !== 'intake' || memberCount > 0;

  return (
    <li className={styles.row}>
      <div className={styles.name}>
        <Strong>
          <bdi>{name}</bdi>
        </Strong>
        <Muted>{counted(memberCount, 'student')}</Muted>
      </div>
      <div className={styles.choice}>
        <SelectField
          label={`What happens to ${name}`}
          unlabelled
          value={choice.action}
          onChange={({ target }) => onChange(suggested(target.value as Action, own, classes))}
        >
          {Object.entries(actions).map(([action, label]) => (
            <option key={action} value={action} disabled={!isPossible(action)}>
              {label}
            </option>
          ))}
        </SelectField>
        <Details {...props} />
      </div>
    </li>
  );
}

function Details({ own, classes, fault, onChange }: ClassRowProps) {
  const { groupId, name, memberCount, choice } = own;
  const error = fault ? { message: fault } : undefined;

  if (choice.action === 'rename')
    return (
      <TextField
        label={`New name for ${name}`}
        unlabelled
        autoComplete="off"
        dir="auto"
        value={choice.name}
        error={error}
        onChange={({ target }) => onChange({ ...choice, name: target.value })}
      />
    );
  if (choice.action === 'move')
    return (
      <>
        <SelectField
          label={`Move the students of ${name} to`}
          unlabelled
          value={choice.toGroupId}
          error={error}
          onChange={({ target }) => onChange({ ...choice, toGroupId: target.value })}
        >
          {!choice.toGroupId && <option value="">Choose a class…</option>}
          {classes
            .filter((other) => other.groupId !== groupId)
            .map((other) => (
              <option key={other.groupId} value={other.groupId}>
                {other.name}
              </option>
            ))}
        </SelectField>
        <Checkbox
          label={`Then archive ${name}`}
          checked={choice.archiveClass}
          onChange={({ target }) => onChange({ ...choice, archiveClass: target.checked })}
        />
      </>
    );
  if (choice.action !== 'archive' || memberCount === 0) return null;
  return (
    <Checkbox
      label={`Archive the students of ${name} too`}
      checked={choice.archiveStudents}
      onChange={({ target }) => onChange({ ...choice, archiveStudents: target.checked })}
    />
  );
}

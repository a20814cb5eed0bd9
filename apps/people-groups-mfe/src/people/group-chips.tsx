import { useGroups } from '@chalkpost/api-client';
import { Paged, Row } from '@chalkpost/ui';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './group-chips.module.css';

interface GroupChipsProps {
  chosen: string[];
  onChange: (groupIds: string[]) => void;
}

export function GroupChips({ chosen, onChange }: GroupChipsProps): ReactNode {
  const groups = useGroups({});
  if (groups.data?.items.length === 0) return null;

  function chip({ id, name }: { id: string; name: string }) {
    const pressed = chosen.includes(id);
    return (
      <button
        key={id}
        type="button"
        className={styles.chip}
        aria-pressed={pressed}
        onClick={() => onChange(pressed ? chosen.filter((other) => other !== id) : [...chosen, id])}
      >
        {name}
        {pressed ? <X size={14} /> : <Plus size={14} />}
      </button>
    );
  }

  return (
    <fieldset className={styles.chips}>
      <legend>Assign to Group(s)</legend>
      <Paged query={groups} failure="Failed to load groups" empty={null}>
        {(items) => <Row>{items.map(chip)}</Row>}
      </Paged>
    </fieldset>
  );
}

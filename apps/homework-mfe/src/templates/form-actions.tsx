import { Button, Muted, Row } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export interface Editing<Values> {
  /** Without the feature, what is saved can only be read and removed. */
  inPlan: boolean;
  saved: Values;
  draft: Values;
  onChange: (update: (draft: Values) => Values) => void;
}

interface FormActionsProps {
  what: string;
  inPlan: boolean;
  busy: boolean;
  isChanged: boolean;
  /** Given if anything is saved. */
  onRemove?: () => void;
}

export function FormActions({ what, inPlan, busy, isChanged, onRemove }: FormActionsProps): ReactNode {
  if (!inPlan) {
    return (
      onRemove && (
        <Row>
          <Button busy={busy} onClick={onRemove}>
            Remove {what}
          </Button>
        </Row>
      )
    );
  }
  return (
    <Row gap={3}>
      <Button type="submit" variant="primary" busy={busy}>
        Save {what}
      </Button>
      {isChanged && <Muted>Not saved yet</Muted>}
    </Row>
  );
}

/** As the server sees them, which trims text and takes a blank for nothing. */
export function isSame(one: object, other: object): boolean {
  const tidy = (_key: string, value: unknown) => (typeof value === 'string' ? value.trim() || null : value);
  return JSON.stringify(one, tidy) === JSON.stringify(other, tidy);
}

import { useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button, FailureAlert, Muted, Row, Section, Stack, UpgradeOffer } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export interface Editing<Values> {
  /** Without the feature, what is saved can only be read and removed. */
  inPlan: boolean;
  saved: Values;
  draft: Values;
  onChange: (update: (draft: Values) => Values) => void;
}

interface EditingFormProps<Values> extends Editing<Values> {
  what: 'Templates' | 'Branding';
  /** Saving these removes it. */
  none: Values;
  send: (values: Values) => Promise<unknown>;
  busy?: boolean;
  children: ReactNode;
}

const subjects = { Templates: 'Your templates have', Branding: 'Your branding has' };

/** Around the fields of something that a plan may lack. */
export function EditingForm<Values extends object>(props: EditingFormProps<Values>): ReactNode {
  const { what, none, send, inPlan, saved, draft, onChange, busy = false, children } = props;
  const { notify } = useShell();
  const save = useCommand(send, {
    onSuccess: (_, values) => {
      if (values === none) onChange(() => none);
      notify({
        tone: 'success',
        message: `${subjects[what]} been ${values === none ? 'removed' : 'saved'}.`,
      });
    },
  });
  const isKept = !isSame(saved, none);

  return (
    <Section title={what}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          save.run(draft);
        }}
      >
        <Stack>
          {!inPlan && (
            <UpgradeOffer tone={isKept ? 'warning' : 'info'}>
              Your plan does not include custom {what.toLowerCase()}.
              {isKept && ' What you saved is kept, and applies again when you upgrade.'}
            </UpgradeOffer>
          )}
          {(inPlan || isKept) && children}
          <FailureAlert error={save.error} />
          {inPlan && (
            <Row gap={3}>
              <Button type="submit" variant="primary" busy={save.isPending || busy}>
                Save {what}
              </Button>
              {!isSame(saved, draft) && <Muted>Not saved yet</Muted>}
            </Row>
          )}
          {!inPlan && isKept && (
            <Row>
              <Button busy={save.isPending} onClick={() => save.run(none)}>
                Remove {what}
              </Button>
            </Row>
          )}
        </Stack>
      </form>
    </Section>
  );
}

/** As the server sees them, which trims text and takes a blank for nothing. */
function isSame(one: object, other: object): boolean {
  const tidy = (_key: string, value: unknown) => (typeof value === 'string' ? value.trim() || null : value);
  return JSON.stringify(one, tidy) === JSON.stringify(other, tidy);
}

import type { CommandHeaders, Versioned } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import {
  Button,
  ConflictChoices,
  DraftNotice,
  FailureAlert,
  Muted,
  Row,
  Section,
  Stack,
  UpgradeOffer,
  useEdit,
  type Draft,
  type EditFields,
} from '@chalkpost/ui';
import type { ReactNode } from 'react';

/** A blank stands for our own wording or look. */
type Texts = Record<string, string>;

export interface Editing<Values extends Texts> {
  /** Without the feature, what is saved can only be read and removed. */
  inPlan: boolean;
  draft: Draft<Values>;
}

interface EditingFormProps<Values extends Texts> extends Editing<Values> {
  what: 'Templates' | 'Branding';
  fields: EditFields<Values>;
  read: () => Promise<Versioned<Values>>;
  write: (changes: Partial<Values>, headers: CommandHeaders) => Promise<unknown>;
  busy?: boolean;
  children: ReactNode;
}

const subjects = { Templates: 'Your templates have', Branding: 'Your branding has' };

/** Wraps the fields of a feature that the price plan may lack. */
export function EditingForm<Values extends Texts>(props: EditingFormProps<Values>): ReactNode {
  const { what, fields, read, write, inPlan, draft, busy = false, children } = props;
  const { notify } = useShell();
  const save = useEdit(draft, {
    fields,
    read,
    write: ({ changes }, headers) => write(changes, headers),
    onSaved: () =>
      notify({ tone: 'success', message: `${subjects[what]} been ${inPlan ? 'saved' : 'removed'}.` }),
  });
  const isKept = Object.values(draft.saved).some(Boolean);

  function remove() {
    const none = Object.fromEntries(Object.keys(fields).map((name) => [name, ''])) as Values;
    draft.replace({ base: draft.base, mine: none });
    save.run(none);
  }

  return (
    <Section title={what}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (inPlan) save.run(draft.form.getValues());
        }}
      >
        <Stack>
          {!inPlan && (
            <UpgradeOffer tone={isKept ? 'warning' : 'info'}>
              Your plan does not include custom {what.toLowerCase()}.
              {isKept && ' What you saved is kept, and applies again when you upgrade.'}
            </UpgradeOffer>
          )}
          {(inPlan || isKept) && (
            <>
              {children}
              <DraftNotice {...draft} />
              <ConflictChoices conflicts={save.conflicts} />
            </>
          )}
          <FailureAlert error={save.error} />
          {inPlan && (
            <Row gap={3}>
              <Button type="submit" variant="primary" busy={save.isPending || busy}>
                Save {what}
              </Button>
              {save.conflicts.unsaved && <Muted>Not saved yet</Muted>}
            </Row>
          )}
          {!inPlan && isKept && (
            <Row>
              <Button busy={save.isPending} onClick={remove}>
                Remove {what}
              </Button>
            </Row>
          )}
        </Stack>
      </form>
    </Section>
  );
}

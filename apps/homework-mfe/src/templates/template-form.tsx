import { api, useCommand, type Templates } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Choice, FailureAlert, Section, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { FormActions, isSame, type Editing } from './form-actions';
import { NotInPlan } from './not-in-plan';
import { TemplateFields } from './template-fields';

export type Kind = keyof Templates;

const blank = { subject: null, greeting: null, signOff: null };
const none: Templates = { homework: blank, reminder: blank };

interface TemplateFormProps extends Editing<Templates> {
  kind: Kind;
  onKind: (kind: Kind) => void;
}

export function TemplateForm({ inPlan, kind, onKind, saved, draft, onChange }: TemplateFormProps): ReactNode {
  const { notify } = useShell();
  const save = useCommand((body: Templates) => api.PATCH('/templates', { body }), {
    onSuccess: (_, body) => {
      if (body === none) onChange(() => none);
      notify({
        tone: 'success',
        message: `Your templates have been ${body === none ? 'removed' : 'saved'}.`,
      });
    },
  });
  const isKept = !isSame(saved, none);

  return (
    <Section title="Templates">
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          save.run(draft);
        }}
      >
        <Stack>
          {!inPlan && <NotInPlan feature="custom templates" isKept={isKept} />}
          {(inPlan || isKept) && (
            <>
              <Choice
                label="Email"
                unlabelled
                options={{ homework: 'Homework', reminder: 'Reminder' }}
                value={kind}
                onChange={onKind}
              />
              <TemplateFields
                kind={kind}
                readOnly={!inPlan}
                template={draft[kind]}
                onChange={(template) => onChange((latest) => ({ ...latest, [kind]: template }))}
              />
            </>
          )}
          <FailureAlert error={save.error} />
          <FormActions
            what="Templates"
            inPlan={inPlan}
            busy={save.isPending}
            isChanged={!isSame(saved, draft)}
            onRemove={isKept ? () => save.run(none) : undefined}
          />
        </Stack>
      </form>
    </Section>
  );
}

import { api, type Templates } from '@chalkpost/api-client';
import { Choice } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { EditingForm, type Editing } from './editing-form';
import { TemplateFields } from './template-fields';

export type Kind = keyof Templates;

const blank = { subject: null, greeting: null, signOff: null };
const none: Templates = { homework: blank, reminder: blank };

interface TemplateFormProps extends Editing<Templates> {
  kind: Kind;
  onKind: (kind: Kind) => void;
}

export function TemplateForm({ kind, onKind, ...editing }: TemplateFormProps): ReactNode {
  const { inPlan, draft, onChange } = editing;
  return (
    <EditingForm {...editing} what="Templates" none={none} send={(body) => api.PATCH('/templates', { body })}>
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
    </EditingForm>
  );
}

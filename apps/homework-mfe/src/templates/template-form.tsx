import { api, versioned } from '@chalkpost/api-client';
import { Choice } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { EditingForm, type Editing } from './editing-form';
import { TemplateFields } from './template-fields';
import {
  templateEditFields,
  templateIn,
  templateTexts,
  type Kind,
  type TemplateTexts,
} from './template-texts';

interface TemplateFormProps extends Editing<TemplateTexts> {
  kind: Kind;
  onKind: (kind: Kind) => void;
}

export function TemplateForm({ kind, onKind, ...editing }: TemplateFormProps): ReactNode {
  const { inPlan, draft } = editing;
  const texts = useWatch({ control: draft.form.control });
  return (
    <EditingForm
      {...editing}
      what="Templates"
      fields={templateEditFields}
      read={() => versioned(api.GET('/templates'), templateTexts)}
      write={(changes, headers) =>
        api.PATCH('/templates', {
          headers,
          body: { homework: templateIn(changes, 'homework'), reminder: templateIn(changes, 'reminder') },
        })
      }
    >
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
        template={templateIn(texts, kind)}
        onChange={(name, text) => draft.change({ [`${kind}-${name}`]: text })}
      />
    </EditingForm>
  );
}

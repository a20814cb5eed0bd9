import { answer, api, useCommand } from '@chalkpost/api-client';
import { counted, limits, USUAL_AUDITOR_DAYS } from '@chalkpost/contract';
import { Dialog, DialogForm, requiredText, SelectField, TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import type { ShownLink } from './link-dialog';

const nameRule = requiredText('Name is required', limits.name);

interface NewLinkDialogProps {
  onCreated: (link: ShownLink) => void;
  onClose: () => void;
}

export function NewLinkDialog({ onCreated, onClose }: NewLinkDialogProps): ReactNode {
  const [fields, setFields] = useState({ name: '', expiresInDays: USUAL_AUDITOR_DAYS });
  const [tried, setTried] = useState(false);
  const validity = nameRule.validate(fields.name);
  const grant = useCommand(
    (body: typeof fields, headers) => answer(api.POST('/auditor-links', { body, headers })),
    { onSuccess: ({ url }, { name }) => onCreated({ name: name.trim(), url }) },
  );

  function submit() {
    setTried(true);
    if (validity === true) grant.run(fields);
  }

  return (
    <Dialog title="New Auditor Link" onClose={onClose}>
      <DialogForm submitLabel="Create Link" command={grant} onSubmit={submit} onCancel={onClose}>
        <p>
          It opens your whole history, with your students’ names, addresses and answers. Its use is recorded,
          and you can revoke it at any time.
        </p>
        <TextField
          label="Name"
          hint="Who it is for. The history names them by this."
          autoComplete="off"
          error={tried && validity !== true ? { message: validity } : undefined}
          value={fields.name}
          onChange={({ target }) => setFields({ ...fields, name: target.value })}
        />
        <SelectField
          label="Expires"
          value={fields.expiresInDays}
          onChange={({ target }) => setFields({ ...fields, expiresInDays: Number(target.value) })}
        >
          {[1, 7, USUAL_AUDITOR_DAYS, 30, limits.auditorDays].map((days) => (
            <option key={days} value={days}>
              In {counted(days, 'day')}
            </option>
          ))}
        </SelectField>
      </DialogForm>
    </Dialog>
  );
}

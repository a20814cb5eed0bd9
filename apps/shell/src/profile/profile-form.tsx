import { api, ApiError, versioned, type Profile } from '@chalkpost/api-client';
import { limits, zoneName } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import {
  Alert,
  Button,
  ConflictChoices,
  DraftNotice,
  limitedText,
  Row,
  SelectField,
  Stack,
  Strong,
  TextField,
  useDraft,
  useEdit,
  zoneChoices,
  type EditFields,
} from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useController, useFormState } from 'react-hook-form';

type Values = Record<'fullName' | 'displayName' | 'timeZone', string>;

const fields: EditFields<Values> = {
  fullName: { label: 'Your name' },
  displayName: { label: 'Sender’s name' },
  timeZone: { label: 'Zone', show: zoneName },
};

function profileValues({ fullName, displayName, timeZone }: Profile): Values {
  return { fullName, displayName: displayName ?? '', timeZone };
}

export function ProfileForm({ profile }: { profile: Profile }): ReactNode {
  const { notify } = useShell();
  const draft = useDraft('profile', profileValues(profile));
  const { register, handleSubmit, control } = draft.form;
  const formState = useFormState({ control });
  const zoneField = useController({ control, name: 'timeZone' }).field;
  const save = useEdit(draft, {
    fields,
    read: () => versioned(api.GET('/profile'), profileValues),
    write: ({ changes }, headers) => api.PATCH('/profile', { headers, body: changes }),
    onSaved: () => notify({ tone: 'success', message: 'Your profile has been saved successfully.' }),
  });
  const broken = formState.errors.fullName ?? formState.errors.displayName;
  const zones = zoneChoices(profile.timeZone, zoneField.value);

  return (
    <form noValidate onSubmit={(event) => void handleSubmit(save.run)(event)}>
      <Stack>
        <TextField
          label="Full Name"
          autoComplete="name"
          error={formState.errors.fullName}
          {...register('fullName', {
            setValueAs: trimmed,
            required: 'Name cannot be empty',
            ...limitedText(limits.name, 'Name'),
          })}
        />
        <TextField
          label="Display Name"
          optional
          hint="The sender's name on your emails. Left blank, your full name is used."
          error={formState.errors.displayName}
          {...register('displayName', {
            setValueAs: trimmed,
            ...limitedText(limits.name, 'Email display name'),
          })}
        />
        <SelectField label="Time Zone" hint="Due dates and send times are in this zone." {...zoneField}>
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {zoneName(zone)}
            </option>
          ))}
        </SelectField>
        <DraftNotice {...draft} />
        <ConflictChoices conflicts={save.conflicts} />
        {broken ? (
          <Alert tone="danger">
            <Strong>Validation Error</Strong>
            <p>{broken.message}</p>
          </Alert>
        ) : (
          save.error && <Alert tone="danger">{explain(save.error)}</Alert>
        )}
        <Row>
          <Button type="submit" variant="primary" busy={save.isPending}>
            Save Changes
          </Button>
        </Row>
      </Stack>
    </form>
  );
}

function explain(error: Error) {
  const unexplained = error instanceof ApiError && !error.problem.detail;
  return unexplained ? 'Failed to update profile. Please try again.' : error.message;
}

function trimmed(text: string) {
  return text.trim();
}

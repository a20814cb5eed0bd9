import { api, type Branding } from '@chalkpost/api-client';
import { TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { EditingForm, type Editing } from './editing-form';
import { LogoField } from './logo-field';
import styles from './templates.module.css';

const none: Branding = { color: null, logoId: null };
const ourGreen = '#23604a';

export function BrandingForm(editing: Editing<Branding>): ReactNode {
  const { inPlan, draft, onChange } = editing;
  const [isUploading, setUploading] = useState(false);
  const change = (changes: Partial<Branding>) => onChange((latest) => ({ ...latest, ...changes }));
  const color = draft.color ?? '';

  return (
    <EditingForm
      {...editing}
      what="Branding"
      none={none}
      send={(body) => api.PATCH('/branding', { body })}
      busy={isUploading}
    >
      <LogoField
        logoId={draft.logoId}
        readOnly={!inPlan}
        onChange={(logoId) => change({ logoId })}
        onUploading={setUploading}
      />
      <div className={styles.color}>
        <TextField
          label="Color"
          optional
          hint="On emails and on students’ pages. Text is kept readable, whichever you choose."
          placeholder={ourGreen}
          autoComplete="off"
          spellCheck={false}
          readOnly={!inPlan}
          value={color}
          onChange={({ target }) => change({ color: target.value.toLowerCase() || null })}
        />
        <input
          type="color"
          aria-label="Pick a color"
          disabled={!inPlan}
          value={/^#[0-9a-f]{6}$/.test(color) ? color : ourGreen}
          onChange={({ target }) => change({ color: target.value })}
        />
      </div>
    </EditingForm>
  );
}

import { api, versioned, type Branding } from '@chalkpost/api-client';
import { TextField, type EditFields } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { fileAddress } from '../files/requests';
import { EditingForm, type Editing } from './editing-form';
import { LogoField } from './logo-field';
import styles from './templates.module.css';

type BrandingTexts = Record<keyof Branding, string>;

const ourGreen = '#23604a';

const fields: EditFields<BrandingTexts> = {
  logoId: {
    label: 'Logo',
    show: (id) => id && <img className={styles.logo} src={fileAddress(id)} alt="Logo" />,
  },
  color: { label: 'Color' },
};

export function brandingTexts({ color, logoId }: Branding): BrandingTexts {
  return { color: color ?? '', logoId: logoId ?? '' };
}

export function brandingRequest({ color, logoId }: Partial<BrandingTexts>): Partial<Branding> {
  return { color, logoId: logoId === '' ? null : logoId };
}

export function BrandingForm(editing: Editing<BrandingTexts>): ReactNode {
  const { inPlan, draft } = editing;
  const { change } = draft;
  const [isUploading, setUploading] = useState(false);
  const { color = '', logoId } = useWatch({ control: draft.form.control });

  return (
    <EditingForm
      {...editing}
      what="Branding"
      fields={fields}
      read={() => versioned(api.GET('/branding'), brandingTexts)}
      write={(changes, headers) => api.PATCH('/branding', { headers, body: brandingRequest(changes) })}
      busy={isUploading}
    >
      <LogoField
        logoId={logoId || null}
        readOnly={!inPlan}
        onChange={(id) => change({ logoId: id ?? '' })}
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
          onChange={({ target }) => change({ color: target.value.toLowerCase() })}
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

import { api, useCommand, type Branding } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { FailureAlert, Section, Stack, TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { FormActions, isSame, type Editing } from './form-actions';
import { LogoField } from './logo-field';
import { NotInPlan } from './not-in-plan';
import styles from './templates.module.css';

const none: Branding = { color: null, logoId: null };
const ourGreen = '#23604a';

export function BrandingForm({ inPlan, saved, draft, onChange }: Editing<Branding>): ReactNode {
  const { notify } = useShell();
  const [isUploading, setUploading] = useState(false);
  const save = useCommand((body: Branding) => api.PATCH('/branding', { body }), {
    onSuccess: (_, body) => {
      if (body === none) onChange(() => none);
      notify({ tone: 'success', message: `Your branding has been ${body === none ? 'removed' : 'saved'}.` });
    },
  });
  const change = (changes: Partial<Branding>) => onChange((latest) => ({ ...latest, ...changes }));
  const color = draft.color ?? '';
  const isKept = !isSame(saved, none);

  return (
    <Section title="Branding">
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          save.run(draft);
        }}
      >
        <Stack>
          {!inPlan && <NotInPlan feature="custom branding" isKept={isKept} />}
          {(inPlan || isKept) && (
            <>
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
            </>
          )}
          <FailureAlert error={save.error} />
          <FormActions
            what="Branding"
            inPlan={inPlan}
            busy={save.isPending || isUploading}
            isChanged={!isSame(saved, draft)}
            onRemove={isKept ? () => save.run(none) : undefined}
          />
        </Stack>
      </form>
    </Section>
  );
}

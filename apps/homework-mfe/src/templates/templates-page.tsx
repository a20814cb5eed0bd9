import { answer, api, useHasFeature, type Branding, type Templates } from '@chalkpost/api-client';
import { Loaded, Page, Stack, useDraft } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { backToHomework } from '../back-to-homework';
import { BrandingForm, brandingRequest, brandingTexts } from './branding-form';
import { LivePreview } from './live-preview';
import { TemplateForm } from './template-form';
import { templateIn, templateTexts, type Kind } from './template-texts';
import styles from './templates.module.css';

interface Saved {
  templates: Templates;
  branding: Branding;
}

async function fetchSaved(): Promise<Saved> {
  const [templates, branding] = await Promise.all([
    answer(api.GET('/templates')),
    answer(api.GET('/branding')),
  ]);
  return { templates, branding };
}

export function TemplatesPage(): ReactNode {
  const saved = useQuery({ queryKey: ['/templates', '/branding'], queryFn: fetchSaved, gcTime: 0 });
  return (
    <Page
      title="Templates & Branding"
      subtitle="Your own words and look, on what your students get"
      back={backToHomework}
    >
      <Loaded query={saved} loading="Loading templates..." failure="Failed to load your templates">
        {(data) => <Editor {...data} />}
      </Loaded>
    </Page>
  );
}

function Editor(saved: Saved) {
  const templates = useDraft('templates', templateTexts(saved.templates));
  const branding = useDraft('branding', brandingTexts(saved.branding));
  const texts = useWatch({ control: templates.form.control });
  const look = useWatch({ control: branding.form.control });
  const isUnsaved = (kind: Kind) =>
    JSON.stringify(templateIn(texts, kind)) !== JSON.stringify(templateIn(templates.saved, kind));
  // A restored draft is in sight from the start.
  const [kind, setKind] = useState<Kind>(
    isUnsaved('reminder') && !isUnsaved('homework') ? 'reminder' : 'homework',
  );
  const hasTemplates = useHasFeature('templates');
  const hasBranding = useHasFeature('branding');

  return (
    <div className={styles.editor}>
      <Stack gap={6}>
        <TemplateForm inPlan={hasTemplates} kind={kind} onKind={setKind} draft={templates} />
        <BrandingForm inPlan={hasBranding} draft={branding} />
      </Stack>
      <div className={styles.preview}>
        <LivePreview
          draft={{
            kind,
            ...(hasTemplates && templateIn(texts, kind)),
            ...(hasBranding && brandingRequest(look)),
          }}
        />
      </div>
    </div>
  );
}

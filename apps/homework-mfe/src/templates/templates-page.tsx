import { answer, api, useHasFeature, type Branding, type Templates } from '@chalkpost/api-client';
import { Loaded, Page, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { backToHomework } from '../back-to-homework';
import { BrandingForm } from './branding-form';
import { LivePreview } from './live-preview';
import { TemplateForm, type Kind } from './template-form';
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
  const saved = useQuery({ queryKey: ['/templates', '/branding'], queryFn: fetchSaved });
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
  const [kind, setKind] = useState<Kind>('homework');
  const [templates, setTemplates] = useState(saved.templates);
  const [branding, setBranding] = useState(saved.branding);
  const hasTemplates = useHasFeature('templates');
  const hasBranding = useHasFeature('branding');

  return (
    <div className={styles.editor}>
      <Stack gap={6}>
        <TemplateForm
          inPlan={hasTemplates}
          kind={kind}
          onKind={setKind}
          saved={saved.templates}
          draft={templates}
          onChange={setTemplates}
        />
        <BrandingForm inPlan={hasBranding} saved={saved.branding} draft={branding} onChange={setBranding} />
      </Stack>
      <div className={styles.preview}>
        <LivePreview draft={{ kind, ...(hasTemplates && templates[kind]), ...(hasBranding && branding) }} />
      </div>
    </div>
  );
}

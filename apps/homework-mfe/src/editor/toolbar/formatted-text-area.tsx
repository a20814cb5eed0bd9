import { Button, onDemand, TextArea } from '@chalkpost/ui';
import { Bold, Image, Italic, Link, List, ListOrdered, Sigma } from 'lucide-react';
import {
  useImperativeHandle,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { HomeworkDraft } from '../use-homework-draft';
import { applyFormat } from './apply-format';
import { formulaTemplates } from './formula-templates';
import { bold, bulletedList, italic, link, numberedList, type Format } from './text-edits';
import { Toolbar } from './toolbar';
import styles from './toolbar.module.css';

const MediaChoices = onDemand(() => import('./media-choices'), 'MediaChoices');

const buttons = [
  { label: 'Bold', icon: Bold, format: bold },
  { label: 'Italic', icon: Italic, format: italic },
  { label: 'Bulleted list', icon: List, format: bulletedList },
  { label: 'Numbered list', icon: ListOrdered, format: numberedList },
  { label: 'Link', icon: Link, format: link },
];

/** Each unfolds a row of choices, which stays open, since one formula often takes several templates. */
const rows = [
  { label: 'Formula', icon: Sigma },
  { label: 'Picture or recording', icon: Image },
] as const;

const shortcuts: Record<string, Format> = { b: bold, i: italic };

type FormattedTextAreaProps = ComponentProps<typeof TextArea> & { draft: HomeworkDraft };

/** A field for Markdown, with a toolbar that writes it. */
export function FormattedTextArea({ draft, ref, ...props }: FormattedTextAreaProps): ReactNode {
  const [area, setArea] = useState<HTMLTextAreaElement | null>(null);
  useImperativeHandle(ref, () => area as HTMLTextAreaElement, [area]);
  const [unfolded, setUnfolded] = useState<(typeof rows)[number]['label']>();
  const apply = (format: Format) => area && applyFormat(area, format);

  function formatByKey(event: KeyboardEvent) {
    const format = (event.ctrlKey || event.metaKey) && !event.altKey && shortcuts[event.key];
    if (!format) return;
    event.preventDefault();
    apply(format);
  }

  const formatting = buttons.map(({ format, ...button }) => ({ ...button, onClick: () => apply(format) }));
  const unfolding = rows.map((row) => ({
    ...row,
    'aria-expanded': row.label === unfolded,
    onClick: () => setUnfolded(row.label === unfolded ? undefined : row.label),
  }));
  const formulas = Object.entries(formulaTemplates).map(([name, format]) => (
    <Button key={name} size="small" onClick={() => apply(format)}>
      {name}
    </Button>
  ));
  const tools = (
    <>
      <Toolbar buttons={[...formatting, ...unfolding]} />
      {unfolded && (
        <div role="group" aria-label={unfolded} className={styles.choices}>
          {unfolded === 'Formula' ? formulas : <MediaChoices draft={draft} apply={apply} />}
        </div>
      )}
    </>
  );
  return <TextArea {...props} ref={setArea} tools={tools} onKeyDown={formatByKey} />;
}

import { mediaReference } from '@chalkpost/contract';
import { Menu, TextArea, Toolbar, ToolbarButton, type Icon } from '@chalkpost/ui';
import { AudioLines, Bold, Image, Italic, Link, List, ListOrdered, Paperclip, Sigma } from 'lucide-react';
import { useImperativeHandle, useRef, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import type { HomeworkDraft } from '../use-homework-draft';
import { applyFormat } from './apply-format';
import { formulaTemplates } from './formula-templates';
import { bold, bulletedList, italic, link, numberedList, ownLine, type Format } from './text-edits';

const buttons = [
  { label: 'Bold', icon: Bold, format: bold },
  { label: 'Italic', icon: Italic, format: italic },
  { label: 'Bulleted list', icon: List, format: bulletedList },
  { label: 'Numbered list', icon: ListOrdered, format: numberedList },
  { label: 'Link', icon: Link, format: link },
];

const shortcuts: Record<string, Format> = { b: bold, i: italic };

const mediaIcons: Record<string, Icon> = { image: Image, audio: AudioLines };

type FormattedTextAreaProps = ComponentProps<typeof TextArea> & { draft: HomeworkDraft };

/** A field for Markdown, with a toolbar that writes it. */
export function FormattedTextArea({ draft, ref, ...props }: FormattedTextAreaProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => area.current as HTMLTextAreaElement);
  const { attachments } = draft.text;
  const apply = (format: Format) => area.current && applyFormat(area.current, format);
  const insert = (name: string) => apply(ownLine(mediaReference(name)));

  function formatByKey(event: KeyboardEvent) {
    const format = (event.ctrlKey || event.metaKey) && !event.altKey && shortcuts[event.key];
    if (!format) return;
    event.preventDefault();
    apply(format);
  }

  function attachAndInsert(file: File) {
    draft.uploads.add([file]);
    insert(nameAfter([...attachments, ...draft.uploads.list.map((upload) => upload.file)], file));
  }

  const formulas = formulaTemplates.map(({ format, ...item }) => ({
    ...item,
    onSelect: () => apply(format),
  }));
  const media = attachments.flatMap((file, place) => {
    const icon = mediaIcons[file.mediaType?.split('/')[0] ?? ''];
    const label = nameAfter(attachments.slice(0, place), file);
    return icon ? { label, icon, onSelect: () => insert(label) } : [];
  });
  const fromDevice = {
    label: 'From this device',
    icon: Paperclip,
    onSelect: () => chooseMedia(attachAndInsert),
  };

  const tools = (
    <Toolbar label="Formatting">
      {buttons.map(({ format, ...button }) => (
        <ToolbarButton key={button.label} {...button} onClick={() => apply(format)} />
      ))}
      <Menu items={formulas} trigger={<ToolbarButton icon={Sigma} label="Formula" />} />
      <Menu
        items={[...media, fromDevice]}
        trigger={<ToolbarButton icon={Image} label="Picture or recording" />}
      />
    </Toolbar>
  );
  return <TextArea {...props} ref={area} tools={tools} onKeyDown={formatByKey} />;
}

/** Phones call every photo "image.jpg". A text names the second as "image.jpg (2)". */
function nameAfter(earlier: { name: string }[], { name }: { name: string }) {
  const namesakes = earlier.filter((file) => file.name === name).length;
  return namesakes > 0 ? `${name} (${namesakes + 1})` : name;
}

function chooseMedia(onChosen: (file: File) => void) {
  const chooser = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*,audio/*' });
  chooser.onchange = () => chooser.files?.[0] && onChosen(chooser.files[0]);
  chooser.click();
}

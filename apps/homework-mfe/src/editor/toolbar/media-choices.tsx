import { mediaReference } from '@chalkpost/contract';
import { Button, FileInput } from '@chalkpost/ui';
import { Paperclip } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { HomeworkDraft } from '../use-homework-draft';
import { ownLine, type Format } from './text-edits';

interface MediaChoicesProps {
  draft: HomeworkDraft;
  apply: (format: Format) => void;
}

/** The attached pictures and recordings, and a way to attach one more. */
export function MediaChoices({ draft: { text, uploads }, apply }: MediaChoicesProps): ReactNode {
  const { attachments } = text;
  const chooser = useRef<HTMLInputElement>(null);
  const insert = (name: string) => apply(ownLine(mediaReference(name)));
  const names = attachments.flatMap((file, place) =>
    /^(image|audio)\//.test(file.mediaType ?? '') ? nameAfter(attachments.slice(0, place), file) : [],
  );

  function attachAndInsert(file: File) {
    uploads.add([file]);
    insert(nameAfter([...attachments, ...uploads.list.map((upload) => upload.file)], file));
  }

  return (
    <>
      {names.map((name, place) => (
        <Button key={place} size="small" onClick={() => insert(name)}>
          <bdi>{name}</bdi>
        </Button>
      ))}
      <Button size="small" icon={Paperclip} onClick={() => chooser.current?.click()}>
        From this device
      </Button>
      <FileInput ref={chooser} accept="image/*,audio/*" onFiles={([file]) => file && attachAndInsert(file)} />
    </>
  );
}

/** Phones call every photo "image.jpg". A text names the second as "image.jpg (2)". */
function nameAfter(earlier: { name: string }[], { name }: { name: string }) {
  const namesakes = earlier.filter((file) => file.name === name).length;
  return namesakes > 0 ? `${name} (${namesakes + 1})` : name;
}

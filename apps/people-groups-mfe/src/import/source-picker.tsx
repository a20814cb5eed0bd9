import { formatCount, limits, MEGABYTE } from '@chalkpost/contract';
import { Alert, Button, Card, EmptyState, FileInput, Row, Stack, TextArea } from '@chalkpost/ui';
import { FileSpreadsheet } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { type Source } from './import-request';
import styles from './import.module.css';

interface SourcePickerProps {
  pasted: string;
  onPasted: (text: string) => void;
  onPicked: (source: Source) => void;
}

let picked = 0;

export function SourcePicker({ pasted, onPasted, onPicked }: SourcePickerProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();

  async function pick(name: string, content: Blob) {
    if (content.size > limits.rosterBytes)
      return setFault(`A roster file can have at most ${limits.rosterBytes / MEGABYTE} MB`);
    // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
    const bytes = await content.arrayBuffer().catch(() => undefined);
    if (bytes) onPicked({ key: ++picked, name, content: new Blob([bytes]) });
    else setFault(`${name} could not be read`);
  }

  function pickFirst([file, another]: File[]) {
    if (another) setFault('Please import one file at a time');
    else if (file) void pick(file.name, file);
  }

  function drop(event: DragEvent) {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    pickFirst([...event.dataTransfer.files]);
  }

  return (
    <div onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Card>
        <Stack>
          <div className={styles.dropZone}>
            <EmptyState
              icon={FileSpreadsheet}
              title="Drop a file here"
              description={`CSV, Excel or vCard, of up to ${limits.rosterBytes / MEGABYTE} MB and ${formatCount(limits.rosterPeople)} people.`}
            >
              <Button onClick={() => chooser.current?.click()}>Choose File</Button>
            </EmptyState>
            <FileInput ref={chooser} aria-label="Roster file" onFiles={pickFirst} />
          </div>
          {fault && <Alert tone="danger">{fault}</Alert>}
          <TextArea
            label="Or paste cells or addresses"
            hint="Copy them from a spreadsheet, or from the To line of an email."
            placeholder={'Mia Lee <lee.family@example.com>\nAna Ruiz <ana@example.com>'}
            rows={6}
            spellCheck={false}
            value={pasted}
            onChange={({ target }) => onPasted(target.value)}
          />
          <Row>
            <Button
              variant="primary"
              disabled={pasted.trim() === ''}
              onClick={() => void pick('Pasted text', new Blob([pasted]))}
            >
              Preview
            </Button>
          </Row>
        </Stack>
      </Card>
    </div>
  );
}

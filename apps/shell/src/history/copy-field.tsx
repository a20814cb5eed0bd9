import { useShell } from '@chalkpost/shell-contract';
import { Button, copyFrom, Row, Stack, TextArea } from '@chalkpost/ui';
import { Copy } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import styles from './history.module.css';

interface CopyFieldProps {
  label: string;
  hint?: string;
  value: string;
}

export function CopyField({ label, hint, value }: CopyFieldProps): ReactNode {
  const { notify } = useShell();
  const field = useRef<HTMLTextAreaElement>(null);

  async function copy() {
    if (field.current && (await copyFrom(field.current))) notify({ tone: 'success', message: 'Copied.' });
    else notify({ tone: 'error', message: 'Your browser refused. Copy the selected text yourself.' });
  }

  return (
    <div className={styles.copyField}>
      <Stack gap={2}>
        <TextArea ref={field} label={label} hint={hint} rows={2} readOnly spellCheck={false} value={value} />
        <Row>
          <Button size="small" icon={Copy} onClick={() => void copy()}>
            Copy {label}
          </Button>
        </Row>
      </Stack>
    </div>
  );
}

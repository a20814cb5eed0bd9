import { Alert, Button, copyFrom, DialogActions, Stack, TextArea } from '@chalkpost/ui';
import { Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';

export function ShownKey({ secret, onDone }: { secret: string; onDone: () => void }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();

  async function copy() {
    if (field.current) setCopied(await copyFrom(field.current));
  }

  return (
    <>
      <Stack>
        <p>
          It is not shown again. Send it in the <code>X-API-Key</code> header, as{' '}
          <a href="/api/docs" target="_blank" rel="noreferrer">
            the API reference
          </a>{' '}
          describes.
        </p>
        <TextArea ref={field} label="API Key" readOnly spellCheck={false} value={secret} />
        {copied && <Alert tone="success">Copied.</Alert>}
        {copied === false && (
          <Alert tone="warning">Your browser refused. Copy the selected key yourself.</Alert>
        )}
      </Stack>
      <DialogActions>
        <Button autoFocus icon={Copy} onClick={() => void copy()}>
          Copy
        </Button>
        <Button variant="primary" onClick={onDone}>
          Done
        </Button>
      </DialogActions>
    </>
  );
}

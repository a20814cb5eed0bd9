import { answer, api, type PreviewRequest } from '@chalkpost/api-client';
import { Button, Dialog, Loaded } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './mail-preview.module.css';
import { usePreviewOverlay } from './use-preview-overlay';

// The links of a preview lead nowhere, so following one would only replace it with an error.
const deadLinks = '<style>a { pointer-events: none }</style>';

/** `sending` is missing while there is not enough to write a mail from. */
export function PreviewButton({ sending }: { sending: PreviewRequest | undefined }): ReactNode {
  const { isOpen, open, close } = usePreviewOverlay({ possible: sending !== undefined });
  return (
    <>
      <Button icon={Eye} disabled={!sending} onClick={open}>
        Preview Email
      </Button>
      {isOpen && sending && <PreviewDialog body={sending} onClose={close} />}
    </>
  );
}

function PreviewDialog({ body, onClose }: { body: PreviewRequest; onClose: () => void }) {
  const preview = useQuery({
    queryKey: ['/mails/preview', body],
    queryFn: () => answer(api.POST('/mails/preview', { body })),
    staleTime: 'static',
    gcTime: 0,
  });
  const addressed = body.personId ?? body.groupId;
  const description = addressed ? 'Nothing has been sent yet.' : 'With an example student and due date.';

  return (
    <Dialog title="Email Preview" description={description} wide forReading onClose={onClose}>
      <Loaded query={preview} failure="Failed to load the preview">
        {({ from, to, subject, html }) => (
          <div className={styles.mail}>
            <dl className={styles.headers}>
              <dt>From</dt>
              <dd>{from}</dd>
              <dt>To</dt>
              <dd>{to}</dd>
              <dt>Subject</dt>
              <dd>{subject}</dd>
            </dl>
            <iframe
              title="The email"
              src="/preview-frame"
              sandbox="allow-scripts"
              className={styles.body}
              // A sandboxed frame has no origin that could be named.
              onLoad={({ currentTarget }) => currentTarget.contentWindow?.postMessage(html + deadLinks, '*')}
            />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

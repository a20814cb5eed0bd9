import { answer, api, type PreviewRequest } from '@chalkpost/api-client';
import { Button, Dialog, Loaded } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { MailFrame } from './mail-frame';
import { usePreviewOverlay } from './use-preview-overlay';

/** `body` is missing while there is not enough to write a mail from. */
export function PreviewButton({ body }: { body: PreviewRequest | undefined }): ReactNode {
  const { isOpen, open, close } = usePreviewOverlay({ possible: body !== undefined });
  return (
    <>
      <Button icon={Eye} disabled={!body} onClick={open}>
        Preview Email
      </Button>
      {isOpen && body && <PreviewDialog body={body} onClose={close} />}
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
  const addressed = body.personId ?? body.personIds ?? body.groupId ?? body.groupIds;
  const description = addressed ? 'Nothing has been sent yet.' : 'With an example student and due date.';

  return (
    <Dialog title="Email Preview" description={description} wide forReading onClose={onClose}>
      <Loaded query={preview} failure="Failed to load the preview">
        {(mail) => <MailFrame mail={mail} />}
      </Loaded>
    </Dialog>
  );
}

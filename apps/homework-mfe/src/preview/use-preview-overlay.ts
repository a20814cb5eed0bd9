import { useOverlay } from '@chalkpost/ui';
import { useEffect } from 'react';

interface PreviewOverlay {
  isOpen: boolean;
  open: () => void;
  close: () => void;
}

/**
 * The mail preview, at `?preview`. While there is nothing to preview, as after a reload, it is removed from the
 * URL. Otherwise it would open by itself once the form is complete.
 */
export function usePreviewOverlay({ possible }: { possible: boolean }): PreviewOverlay {
  const { values, open, close } = useOverlay('preview');
  const isOpen = values.preview !== undefined;
  useEffect(() => {
    if (isOpen && !possible) close();
  });
  return { isOpen, open: () => open({ preview: '' }), close };
}

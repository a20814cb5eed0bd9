import { useOverlay } from '@chalkpost/ui';
import { useCallback, useEffect, useMemo, useRef } from 'react';
import type { DialogRequest } from './remote-dialog';
import { remoteOfDialog } from './remote-names';

/**
 * A remote's dialog is open at `?dialog=remote/name&input={…}`, beside whatever else the page keeps there.
 * So it survives a reload and a new sign-in, Back closes it, and it goes when its page does.
 */
export function useDialogInAddress(): [DialogRequest | null, (request: DialogRequest | null) => void] {
  const overlay = useOverlay('dialog', 'input');
  const { dialog: name, input } = overlay.values;

  // The function goes into the shell's context, which must not change with every address.
  const latest = useRef(overlay);
  useEffect(() => void (latest.current = overlay));

  const setDialog = useCallback((request: DialogRequest | null) => {
    if (request) latest.current.open({ dialog: request.name, input: JSON.stringify(request.input) });
    // Not the rendered address: a dialog may have just gone to another page, and now be closing.
    else if (new URLSearchParams(location.search).has('dialog')) latest.current.close();
  }, []);

  return [useMemo(() => readRequest(name, input), [name, input]), setDialog];
}

function readRequest(name: string | undefined, json: string | undefined) {
  if (!name || !remoteOfDialog(name)) return null;
  try {
    const input: unknown = JSON.parse(json ?? '{}');
    return input && typeof input === 'object' ? ({ name, input } as DialogRequest) : null;
  } catch {
    return null;
  }
}

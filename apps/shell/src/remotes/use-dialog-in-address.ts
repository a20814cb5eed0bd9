import { useCallback, useMemo } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { DialogRequest } from './remote-dialog';
import { remoteOfDialog } from './remote-names';

/**
 * A remote's dialog is open at `?dialog=remote/name&input={…}`, beside whatever else the page keeps there.
 * So it survives a reload and a new sign-in, Back closes it, and it goes when its page does.
 */
export function useDialogInAddress(): [DialogRequest | null, (request: DialogRequest | null) => void] {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [name, input] = [params.get('dialog'), params.get('input')];

  const setDialog = useCallback(
    (request: DialogRequest | null) => {
      // Not the rendered address: a dialog may have just gone to another page, and now be closing.
      const { pathname, hash, searchParams } = new URL(location.href);
      const wasOpen = searchParams.has('dialog');
      if (request) {
        searchParams.set('dialog', request.name);
        searchParams.set('input', JSON.stringify(request.input));
      } else if (wasOpen) {
        searchParams.delete('dialog');
        searchParams.delete('input');
      } else return;
      void navigate({ pathname, search: searchParams.toString(), hash }, { replace: wasOpen });
    },
    [navigate],
  );

  return [useMemo(() => readRequest(name, input), [name, input]), setDialog];
}

function readRequest(name: string | null, json: string | null) {
  if (!name || !remoteOfDialog(name)) return null;
  try {
    const input: unknown = JSON.parse(json ?? '{}');
    return input && typeof input === 'object' ? ({ name, input } as DialogRequest) : null;
  } catch {
    return null;
  }
}

import { useOverlay } from '@chalkpost/ui';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { DialogRequest } from './remote-dialog';

interface RemoteDialogs {
  /** From the bottom up. */
  shown: (DialogRequest & { onClose: () => void })[];
  open: (request: DialogRequest) => void;
}

/**
 * A remote's dialog is open at `?dialog=remote/name&input={…}`, beside whatever else the page keeps there.
 * So it survives a reload and a new sign-in, Back closes it, and it goes when its page does.
 * One that is opened meanwhile lies over it, at `&over=…&overInput=…`, and leaves its form as it is.
 */
export function useDialogsInAddress(): RemoteDialogs {
  const lower = useOverlay('dialog', 'input', 'over', 'overInput');
  const upper = useOverlay('over', 'overInput');
  const { dialog, input, over, overInput } = lower.values;

  // After a reload the two would stack in the order in which their scripts arrive, so the upper one goes.
  const [stacked, setStacked] = useState(false);
  useEffect(() => {
    if (over && !stacked) upper.close();
  });

  // The function goes into the shell's context, which must not change with every URL.
  const latest = useRef({ lower, upper });
  useEffect(() => void (latest.current = { lower, upper }));

  const open = useCallback(({ name, input }: DialogRequest) => {
    const json = JSON.stringify(input);
    const under = inAddress('dialog');
    if (!under || under === name) return latest.current.lower.open({ dialog: name, input: json });
    setStacked(true);
    latest.current.upper.open({ over: name, overInput: json });
  }, []);

  const closeLower = useCallback(() => void (inAddress('dialog') && latest.current.lower.close()), []);
  const closeUpper = useCallback(() => void (inAddress('over') && latest.current.upper.close()), []);

  const shown = useMemo(() => {
    const [below, above] = [readRequest(dialog, input), stacked && readRequest(over, overInput)];
    return [
      ...(below ? [{ ...below, onClose: closeLower }] : []),
      ...(above ? [{ ...above, onClose: closeUpper }] : []),
    ];
  }, [dialog, input, stacked, over, overInput, closeLower, closeUpper]);
  return { shown, open };
}

/** Not the rendered URL: a dialog may have just gone to another page, and now be closing. */
function inAddress(name: string) {
  return new URLSearchParams(location.search).get(name);
}

function readRequest(name: string | undefined, json: string | undefined) {
  if (!name) return null;
  try {
    const input: unknown = JSON.parse(json ?? '{}');
    return input && typeof input === 'object' ? ({ name, input } as DialogRequest) : null;
  } catch {
    return null;
  }
}

import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';

/** Whether this instance lists only those whom its mail has not reached: `?unreached=ID`, once for each such instance. */
export function useUnreachedFilter(instanceId: string): [boolean, (on: boolean) => void] {
  const [params, setParams] = useSearchParams();
  const { key } = useLocation();

  // The URL updates after the click, and the checkbox would flip back meanwhile.
  const [clicked, setClicked] = useState<{ on: boolean; at: string }>();
  if (clicked && clicked.at !== key) setClicked(undefined);

  function set(on: boolean) {
    setClicked({ on, at: key });
    const changed = new URLSearchParams(params);
    changed.delete('unreached', instanceId);
    if (on) changed.append('unreached', instanceId);
    setParams(changed);
  }

  return [clicked?.on ?? params.has('unreached', instanceId), set];
}

import { useSearchParams } from 'react-router';

/** Whether this sending lists only those whom its mail has not reached: `?unreached=ID`, once for each such sending. */
export function useUnreachedFilter(instanceId: string): [boolean, (on: boolean) => void] {
  const [params, setParams] = useSearchParams();

  function set(on: boolean) {
    const changed = new URLSearchParams(params);
    changed.delete('unreached', instanceId);
    if (on) changed.append('unreached', instanceId);
    setParams(changed);
  }

  return [params.has('unreached', instanceId), set];
}

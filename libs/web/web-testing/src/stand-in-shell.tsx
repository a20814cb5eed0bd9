import type {
  DialogName,
  DialogProps,
  Notice,
  Remote,
  Shell,
  SlotName,
  SlotProps,
} from '@chalkpost/shell-contract';
import { createContext, use, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { school } from './network';

interface StandInProps {
  remote: Remote;
  /** Shown in place of the remote's pages, as on a page of another app. */
  slot?: SlotProps<SlotName>;
  /** Shows no page, as under a dialog that another app has opened. */
  elsewhere?: boolean;
}

const Host = createContext<{ remote: Remote; shell: Shell } | null>(null);

/** The lower dialog's parameters, and the upper one's. */
const layers = [
  ['dialog', 'input'],
  ['over', 'overInput'],
] as const;

/** Gives one remote what the contract promises, and nothing more. Other apps' dialogs are empty, and their widgets missing. */
export function StandInShell({ remote, slot, elsewhere }: StandInProps): ReactNode {
  const [notices, setNotices] = useState<Notice[]>([]);
  const [beta, setBeta] = useState(school.preferences.betaFeatures);
  const { search } = useLocation();
  const navigate = useNavigate();
  const latest = useRef(navigate);
  useEffect(() => void (latest.current = navigate));

  const host = useMemo(() => {
    const { id: teacherId, fullName, email, timeZone } = school.teacher;
    const shell: Shell = {
      session: { teacherId, fullName, email, timeZone, beta },
      notify: (notice) => setNotices((shown) => [...shown, notice]),
      openDialog: (name, input) => void latest.current({ search: searchWithDialog(name, input) }),
      setBeta,
      setFullScreen: () => undefined,
      Slot: OwnWidgets,
    };
    return { remote, shell };
  }, [remote, beta]);

  function close(layer: number) {
    const params = new URLSearchParams(location.search);
    if (!params.has(layers[layer]?.[0] ?? '')) return;
    for (const name of layers.slice(layer).flat()) params.delete(name);
    void navigate({ pathname: location.pathname, search: params.toString() }, { replace: true });
  }

  function act(place: number) {
    setNotices((shown) => shown.filter((_, index) => index !== place));
    notices[place]?.action?.run();
  }

  const params = new URLSearchParams(search);
  return (
    <Host value={host}>
      <main>
        {slot && <OwnWidgets {...slot} />}
        {!slot && !elsewhere && <remote.Routes shell={host.shell} notFound={<h1>Page of another app</h1>} />}
      </main>
      {layers.map(([nameKey, inputKey], layer) => {
        const [name, json] = [params.get(nameKey) as DialogName | null, params.get(inputKey) ?? '{}'];
        return name && <AnyDialog key={name + json} name={name} json={json} onClose={() => close(layer)} />;
      })}
      <section aria-label="Notices" aria-live="polite">
        {notices.map(({ tone, title, message, action }, place) => (
          <p key={place} data-tone={tone}>
            {[title, message].filter(Boolean).join(' ')}
            {action && <button aria-label={action.label} onClick={() => act(place)} />}
          </p>
        ))}
      </section>
    </Host>
  );
}

export function searchWithDialog(name: DialogName, input: object): string {
  const params = new URLSearchParams(location.search);
  const [nameKey, inputKey] = layers[(params.get('dialog') ?? name) === name ? 0 : 1];
  params.set(nameKey, name);
  params.set(inputKey, JSON.stringify(input));
  return `?${params}`;
}

function OwnWidgets<Name extends SlotName>(props: SlotProps<Name>) {
  const host = use(Host);
  return host && <host.remote.Widget {...props} shell={host.shell} />;
}

function AnyDialog({ name, json, onClose }: { name: DialogName; json: string; onClose: () => void }) {
  const host = use(Host);
  const [input] = useState(() => JSON.parse(json) as DialogProps<DialogName>['input']);
  if (host?.remote.parts.dialogs?.[name])
    return <host.remote.Dialog shell={host.shell} name={name} input={input} onClose={onClose} />;
  return (
    <div role="dialog" aria-label={name} aria-live="off">
      {json}
      <button onClick={onClose}>Close</button>
    </div>
  );
}

import { answer, api } from '@chalkpost/api-client';
import { defineRemote, useShell, type Remote, type RemoteParts } from '@chalkpost/shell-contract';
import { Dialog } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { conformanceChecks } from './conformance';
import { expectNoErrors } from './console-watch';
import { expectAllAnswered } from './network';

const Icon = () => <svg />;
const entry = { place: 'sidebar', to: '/rooms', label: 'Rooms', icon: Icon, order: 1 } as const;
const page = (Page) => ({ routes: [{ path: '/rooms', element: <Page /> }] });

const sound: RemoteParts = {
  ...page(() => <h1>Rooms of {useShell().session.fullName}</h1>),
  navigation: [entry],
  dialogs: {
    'billing/upgrade': ({ onClose }) => (
      <Dialog title="Plans" onClose={onClose}>
        Pro
      </Dialog>
    ),
  },
  widgets: { 'person/main': ({ personId }) => <p>{personId}</p> },
};

function Trusting() {
  const { data, isPending } = useQuery({ queryKey: ['me'], queryFn: () => answer(api.GET('/profile')) });
  return <h1>{!isPending && (data as { fullName: string }).fullName}</h1>;
}

function Unmocked() {
  useQuery({ queryKey: ['rooms'], queryFn: () => fetch('/api/v1/rooms') });
  return <h1>Rooms</h1>;
}

function Prying() {
  return <h1>{Reflect.get(useShell(), 'profile').fullName}</h1>;
}

function Hiding() {
  const [open, setOpen] = useState(true);
  return (
    open && (
      <Dialog title="Plans" onClose={() => setOpen(false)}>
        Pro
      </Dialog>
    )
  );
}

function Throwing(): never {
  throw new Error('Broken');
}

async function failuresOf(remote: Remote, about = '') {
  const failed: string[] = [];
  for (const [title, check] of Object.entries(conformanceChecks(remote))) {
    if (!title.includes(about)) continue;
    // Each is asked in turn, as after a test, so that one check's errors are not left for the next.
    for (const step of [check, expectNoErrors, expectAllAnswered])
      await Promise.resolve()
        .then(step)
        .catch(() => failed.push(title));
  }
  return [...new Set(failed)];
}

it('passes a remote that keeps the contract', async () => {
  expect(await failuresOf(defineRemote(sound))).toEqual([]);
});

it('fails a remote of another version', async () => {
  expect(await failuresOf({ ...defineRemote(sound), contractVersion: 99 })).toEqual([
    'is built against this version',
  ]);
});

it.each<[string, object, string]>([
  ['claims every address', { routes: [{ path: '*', element: <h1>All</h1> }] }, 'leaves an unknown address'],
  ['has a relative path', { routes: [{ path: 'rooms', element: <h1>Rooms</h1> }] }, 'declares whole paths'],
  ['fills an unknown slot', { widgets: { 'attic/top': Icon } }, 'names its dialogs'],
  [
    'has an entry in an unknown place',
    { navigation: [{ ...entry, place: 'attic' }] },
    'gives each navigation entry',
  ],
  [
    'has an entry that leads nowhere',
    { navigation: [{ ...entry, to: '/halls' }] },
    'leads each navigation entry',
  ],
  ['uses more of the shell than the contract gives', page(Prying), 'page /rooms renders'],
  ['calls a route that the mock API lacks', page(Unmocked), 'page /rooms renders'],
  ['crashes when a request is refused', page(Trusting), 'page /rooms outlives'],
  ['closes a dialog by itself', { dialogs: { 'billing/upgrade': Hiding } }, 'dialog billing/upgrade renders'],
  ['has a widget that throws', { widgets: { 'person/main': Throwing } }, 'widget person/main renders'],
])('fails a remote that %s', async (_, broken, check) => {
  expect(await failuresOf(defineRemote({ ...sound, ...broken }), check)).toEqual([
    expect.stringContaining(check),
  ]);
});

import { problem, http } from '@chalkpost/mock-api';
import {
  contractVersion,
  type DialogInputs,
  type DialogName,
  type NavigationEntry,
  type Remote,
  type SlotInputs,
  type SlotName,
} from '@chalkpost/shell-contract';
import { describe, expect, it } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react/pure';
import { generatePath, matchRoutes } from 'react-router';
import { expectNoErrors } from './console-watch';
import { expectAllAnswered, mockApi, requests } from './network';
import { settled } from './settled';
import { dialog, textsOf, user } from './steps';
import { address, visit, visitDialog, visitSlot } from './visit';

/** Ids in the sample school, by the name of a route's parameter. */
const sampleIds = {
  assignmentId: 'dagger',
  groupId: 'year-9',
  instanceId: 'dagger-sent',
  personId: 'amara',
  planId: 'romeo',
  runId: 'romeo-run',
};

const { personId, groupId } = sampleIds;

const slotInputs: SlotInputs = {
  'frame/top-bar': {},
  'frame/banner': {},
  'account/badge': {},
  'account/bottom': {},
  'dashboard/top': {},
  'dashboard/main': {},
  'dashboard/side': {},
  'person/actions': { personId, fullName: 'Amara Okafor', unsubscribed: false },
  'person/main': { personId },
  'person/side': { personId },
  'group/main': { groupId },
  'group/side': { groupId },
};

const places: Record<NavigationEntry['place'], true> = {
  sidebar: true,
  'account-menu': true,
  'dashboard-header': true,
  'quick-actions': true,
  primary: true,
  command: true,
};

type Checks = Record<string, () => void | Promise<void>>;

interface Samples {
  /** For route parameters with other names. */
  ids?: Record<string, string>;
  /** For dialogs that take more than `{}`. */
  inputs?: Partial<DialogInputs>;
}

/** Tests that a remote keeps the shell contract. */
export function describeConformance(remote: Remote, samples: Samples = {}): void {
  describe('the shell contract', () => {
    for (const [title, check] of Object.entries(conformanceChecks(remote, samples))) it(title, check);
  });
}

export function conformanceChecks(remote: Remote, { ids, inputs }: Samples = {}): Checks {
  const { routes, dialogs = {}, widgets = {} } = remote.parts;
  const checks = declarationChecks(remote);

  function checkPart(part: string, open: () => Promise<void>, more?: () => Promise<void>) {
    checks[`${part} renders`] = async () => {
      await open();
      expect(textsOf('alert')).toEqual([]);
      await more?.();
      expectNoErrors();
      expectAllAnswered();
    };
    checks[`${part} outlives a 401, a 402 and a 500`] = async () => {
      for (const status of [401, 402, 500]) {
        mockApi.use(http.untyped.all('*/api/*', () => problem(status, `Refused with ${status}`)));
        await open();
        expectNoErrors();
      }
    };
  }

  for (const { path = '' } of routes)
    checkPart(`page ${path}`, () => openPage(remote, generatePath(path, { ...sampleIds, ...ids })));
  for (const name of Object.keys(dialogs) as DialogName[])
    checkPart(`dialog ${name}`, () => openDialog(remote, name, inputs?.[name] ?? {}), closeDialog);
  for (const name of Object.keys(widgets) as SlotName[])
    checkPart(`widget ${name}`, () => openWidget(remote, name));
  return checks;
}

function declarationChecks(remote: Remote): Checks {
  const { routes, navigation = [], search = [], dialogs = {}, widgets = {} } = remote.parts;
  const paths = routes.map(({ path }) => path);
  return {
    'is built against this version': () => expect(remote.contractVersion).toBe(contractVersion),

    'declares whole paths, each once, under first segments of its own': () => {
      expect(paths.filter((path) => !/^\/[a-z][a-z0-9-]*(\/|$)/.test(path ?? ''))).toEqual([]);
      expect(paths).toEqual([...new Set(paths)]);
    },

    'names its dialogs as remote/dialog, and fills only slots of the contract': () => {
      expect(Object.keys(dialogs).filter((name) => !/^[a-z][a-z0-9-]*\/./.test(name))).toEqual([]);
      expect(Object.keys(widgets).filter((name) => !(name in slotInputs))).toEqual([]);
    },

    'gives each navigation entry a place, a label, an icon and an order': () => {
      const isWhole = ({ place, label, icon, order }: NavigationEntry) =>
        place in places && label && icon && Number.isFinite(order);
      expect(navigation.filter((entry) => !isWhole(entry))).toEqual([]);
    },

    'leads each navigation entry to one of its routes': () => {
      expect(navigation.map(({ to }) => to).filter((to) => !matchRoutes(routes, to))).toEqual([]);
    },

    'leads each search result to one of its routes': () => {
      expect(search.map(({ to }) => to).filter((to) => !matchRoutes(routes, to))).toEqual([]);
    },

    'leaves an unknown address to the shell': async () => {
      await visit(remote, '/no/such/page');
      expect(textsOf('heading')).toEqual(['Page of another app']);
    },
  };
}

/** The shell's frame has no heading, so each page brings its own. */
async function openPage(remote: Remote, path: string) {
  await visit(remote, path);
  expectNoErrors();
  expect(screen.getByRole('heading', { level: 1 }).textContent).not.toBe('Page of another app');
}

async function openDialog(remote: Remote, name: DialogName, input: DialogInputs[DialogName]) {
  await visitDialog(remote, name, input);
  await dialog();
  await settled();
}

/** Only the shell can take a dialog out of the address, so one that merely hides itself would come back on a reload. */
async function closeDialog() {
  await user.keyboard('{Escape}');
  await settled();
  expect(address()).toBe('/');
}

/** A widget may rightly show nothing. Then its first request is the sign that its script has arrived. */
async function openWidget(remote: Remote, name: SlotName) {
  const before = requests.length;
  await visitSlot(remote, name, slotInputs[name]);
  await waitFor(() =>
    expect(requests.length > before || document.querySelector('main')?.hasChildNodes() !== false).toBe(true),
  );
  await settled();
}

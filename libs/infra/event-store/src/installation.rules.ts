import type { EventDefinition, StreamKind } from '@chalkpost/rules';

export interface InstallationEvent {
  type: 'InstallationCreated';
  data: { installationId: string };
}

/** A log's first event says which installation it belongs to. The state is that id. */
export const installationStream: StreamKind<string | undefined, InstallationEvent> = {
  name: 'installation',
  initial: undefined,
  evolve: (_id, event) => event.data.installationId,
};

export function claimLog(owner: string | undefined, installationId: string): InstallationEvent[] {
  return owner ? [] : [{ type: 'InstallationCreated', data: { installationId } }];
}

export const installationEvents: Record<InstallationEvent['type'], EventDefinition> = {
  InstallationCreated: { upcasters: [], jobs: [] },
};

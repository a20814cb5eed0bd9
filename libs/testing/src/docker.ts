import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import type { ServerProcess } from './server-process';

/** The same as in docker-compose.yml, so that the tests run on what is deployed. */
export const images = {
  postgres: 'postgres:17.11-alpine',
  kafka: 'apache/kafka:4.1.2',
  eventStore: 'docker.kurrent.io/kurrent-lts/kurrentdb:26.0.3',
};

let engineAnswers: boolean | undefined;

/** Asks the engine, since the client is often installed without one. */
export function dockerRuns(): boolean {
  engineAnswers ??=
    spawnSync('docker', ['info', '--format', '{{.OSType}}'], { timeout: 15_000 })
      .stdout?.toString()
      .trim() === 'linux';
  return engineAnswers;
}

export interface ContainerPlan {
  image: string;
  /** The host's port is fixed, because Docker would choose another at each restart. */
  port: { host: number; container: number };
  environment?: Record<string, string>;
  /** Contents by path. */
  files?: Record<string, string>;
  command?: string[];
}

/** Answers once the container runs. Whether its server is ready is for the caller to ask. */
export async function startContainer(plan: ContainerPlan): Promise<ServerProcess> {
  // It is slow to load, and most runs never need it.
  const { GenericContainer, Wait } = await import('testcontainers');
  class LoopbackContainer extends GenericContainer {
    protected override beforeContainerCreated(): Promise<void> {
      const binding = { HostIp: '127.0.0.1', HostPort: String(plan.port.host) };
      this.hostConfig.PortBindings = { [`${plan.port.container}/tcp`]: [binding] };
      return Promise.resolve();
    }
  }

  const container = new LoopbackContainer(plan.image)
    .withExposedPorts(plan.port)
    .withEnvironment(plan.environment ?? {})
    .withCopyContentToContainer(
      Object.entries(plan.files ?? {}).map(([target, content]) => ({ target, content, mode: 0o644 })),
    )
    .withWaitStrategy(Wait.forAll([]));
  if (plan.command) container.withCommand(plan.command);
  const started = await container.start();

  // Testcontainers can restart a container, but cannot keep it down for a while.
  const docker = async (...words: string[]): Promise<string> => {
    const { stdout, stderr } = await promisify(execFile)('docker', [...words, started.getId()]);
    return stdout + stderr;
  };
  return {
    halt: async (signal) => {
      await docker('kill', '--signal', signal);
      await docker('wait');
    },
    resume: async () => void (await docker('start')),
    lastWords: async () =>
      (await docker('inspect', '--format', '{{.State.Running}}')).includes('true')
        ? undefined
        : docker('logs', '--tail', '50'),
    remove: async () => void (await started.stop()),
  };
}

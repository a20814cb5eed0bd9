// Reads `docker-compose config --format json`, and fails if a port is open to the network.
import { json } from 'node:stream/consumers';

const { services } = await json(process.stdin);
for (const [name, { ports = [], network_mode: mode }] of Object.entries(services)) {
  const open = ports.filter((port) => port.host_ip !== '127.0.0.1').map(({ target }) => `port ${target}`);
  for (const what of mode === 'host' ? ['every port'] : open) {
    console.error(`docker-compose.yml opens ${what} of ${name} to the network. Publish it on 127.0.0.1.`);
    process.exitCode = 1;
  }
}

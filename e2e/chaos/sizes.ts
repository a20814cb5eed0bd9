import { startCluster, startProduct, useScaledOutParts } from '@chalkpost/testing';

/** Each starts a fresh installation, and lists the processes that can be killed. */
export const sizes = { embedded, 'scaled-out': scaledOut };

async function embedded(smtp) {
  const product = await startProduct({ SMTP_URL: smtp.url });
  return {
    product,
    settings: { DATA_DIR: product.dataDir },
    urls: [product.url],
    victims: [{ name: 'chalkpost', sendsMail: true, kill: product.kill, start: () => product.restart() }],
    remove: product.stop,
  };
}

async function scaledOut(smtp) {
  const parts = await useScaledOutParts();
  const cluster = await startCluster({ ...parts.settings, SMTP_URL: smtp.url }, 2);
  return {
    product: cluster,
    settings: cluster.settings,
    urls: cluster.copies.filter(({ service }) => service === 'command-api').map(({ url }) => url),
    victims: cluster.copies.map((copy, index) => ({
      name: `${copy.service} ${(index % 2) + 1}`,
      sendsMail: copy.service === 'notifier',
      kill: () => copy.kill(),
      start: () => copy.start(),
    })),
    async remove() {
      await cluster.stop();
      await parts.stop();
    },
  };
}

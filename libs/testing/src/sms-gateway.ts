import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface SmsGateway {
  url: string;
  /** What it answers with. Only a message that got 200 is kept. */
  status: number;
  messages: { to: string; text: string; authorization?: string }[];
  lastCode(): string | undefined;
  stop(): Promise<void>;
}

/** What an operator puts behind `SMS_URL`. */
export async function startSmsGateway(): Promise<SmsGateway> {
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const message = {
        ...(body as { to: string; text: string }),
        authorization: request.headers.authorization,
      };
      if (gateway.status === 200) gateway.messages.push(message);
      response.writeHead(gateway.status).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const gateway: SmsGateway = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/send`,
    status: 200,
    messages: [],
    lastCode: () => /\d{6}/.exec(gateway.messages.at(-1)?.text ?? '')?.[0],
    stop: async () => void (await once(server.close(), 'close')),
  };
  return gateway;
}

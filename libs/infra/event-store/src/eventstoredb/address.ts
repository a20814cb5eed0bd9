import { CannotStart } from '@chalkpost/runtime';
import type { Credentials } from '@eventstore/db-client';

export interface Address {
  discover: boolean;
  hosts: string;
  /** As they were written, still percent-encoded. */
  options: string[];
  /** Kept out of the client's connection string, which the client prints in its warnings. */
  credentials?: Credentials;
}

const HOST = String.raw`[\w.-]+(?::\d{1,5})?`;
const URL_FORM = new RegExp(
  String.raw`^(?:esdb|kurrentdb)(\+discover)?://(?:([^:@/?]+):([^@/?]+)@)?(${HOST}(?:,${HOST})*)/?(?:\?(.*))?$`,
);

const OPTIONS = [
  'tls',
  'tlsCAFile',
  'tlsVerifyCert',
  'userCertFile',
  'userKeyFile',
  'connectionName',
  'keepAliveInterval',
  'keepAliveTimeout',
  'gossipTimeout',
  'discoveryInterval',
  'maxDiscoverAttempts',
  'nodePreference',
  'defaultDeadline',
  'throwOnAppendFailure',
];

/** No message repeats any part of the URL: in a malformed one, any part may be the password. */
export function parseAddress(url: string): Address {
  const [, discover, username, password, hosts, query] = URL_FORM.exec(url.trim()) ?? [];
  if (!hosts || hosts.split(',').some(hasBadPort)) throw malformed();
  const options = query ? query.split('&') : [];
  if (!options.every(isKnown))
    throw new CannotStart(`EVENTSTORE_URL has an option that is not one of ${OPTIONS.join(', ')}.`);
  const credentials =
    username && password ? { username: decode(username), password: decode(password) } : undefined;
  return { discover: discover !== undefined, hosts, options, credentials };
}

/** Of two values for one option the client takes the later, so `fixed` overrules the operator. */
export function toConnectionString(address: Address, defaults: string[], fixed: string[]): string {
  const options = [...defaults, ...address.options, ...fixed].join('&');
  return `esdb${address.discover ? '+discover' : ''}://${address.hosts}?${options}`;
}

function hasBadPort(host: string): boolean {
  const port = Number(host.split(':')[1] ?? 2113);
  return port < 1 || port > 65_535;
}

function isKnown(option: string): boolean {
  return OPTIONS.some((name) => option.toLowerCase().startsWith(`${name.toLowerCase()}=`));
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw malformed();
  }
}

function malformed(): CannotStart {
  return new CannotStart(
    'EVENTSTORE_URL must look like esdb://HOST:2113?tls=false or esdb://USER:PASSWORD@HOST:2113, ' +
      'with any @, /, ? or % in the password percent-encoded.',
  );
}

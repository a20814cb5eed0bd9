import { readFileSync } from 'node:fs';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import type { AccountAction } from './accounts/accounts';

const manifestFile = new URL('../../package.json', import.meta.url);
const manifest = JSON.parse(readFileSync(manifestFile, 'utf8')) as { description: string; version: string };

/** Loaded only when one is run, so that `--help` answers at once. */
const commands = () => import(/* webpackChunkName: "commands" */ './commands');

const program = new Command('chalkpost').description(manifest.description).version(manifest.version);

program
  .command('start')
  .description('Run all three services in one process, or one of them alone. Migrates first.')
  .addArgument(new Argument('[service]').choices(['command-api', 'projector', 'notifier']))
  .action(async (service?: string) => (await commands()).start(service));

program
  .command('demo')
  .description(
    'Start on a throw-away folder with a term of made-up data, and print the sign-in. No mail is sent out.',
  )
  .action(async () => (await import(/* webpackChunkName: "demo" */ './demo/run-demo')).runDemo());

program
  .command('doctor')
  .description('Check the settings and each service that they name. Changes nothing.')
  .option(
    '--send <address>',
    'send a real message there and, with an inbox, one to a reply address',
    (address: string) => {
      if (/^[^\s@<>,]+@[^\s@<>,]+$/.test(address)) return address;
      throw new InvalidArgumentError('Give one e-mail address.');
    },
  )
  .action(async ({ send }: { send?: string }) => (await commands()).doctor(send));

program
  .command('connect-mail')
  .description('Sign in to a Microsoft or Google mailbox by OAuth. Chalkpost can keep running.')
  .option('--browser', 'sign in by a redirect to this machine, and not by a device code')
  .action(async ({ browser }: { browser?: boolean }) => (await commands()).connectMail(browser));

program
  .command('rebuild')
  .description('Rebuild the read tables from the log. Chalkpost can keep running.')
  .action(async () => (await commands()).rebuild());

const keyOption = new Option(
  '--key <key>',
  'the installation’s public key, which the seal must be made with',
).argParser((key: string) => {
  if (/^[0-9a-f]{64}$/i.test(key.trim())) return key.trim().toLowerCase();
  throw new InvalidArgumentError('A key is 64 hexadecimal digits, as the History screen shows it.');
});

program
  .command('verify')
  .description(
    'Check the log and the files or, with no server, an exported history or a backup. Names what is wrong, and exits with 1.',
  )
  .argument('[file]')
  .addOption(keyOption)
  .option('--since <older-file>', 'an older export, which this one must continue')
  .action(async (file: string | undefined, options: object) => (await commands()).verify(file, options));

program
  .command('replay')
  .description('Verify an exported history, and print the state that it gives as JSON. Needs no server.')
  .argument('<file>')
  .option('--at <time>', 'such as 2027-03-15 or 2027-03-15T16:00 in the teacher’s zone, or 2027-03-15T16:00Z')
  .addOption(keyOption)
  .action(async (file: string, options: object) => (await commands()).replay(file, options));

program
  .command('backup')
  .description(
    'Copy the log, the keys, the sign-ins and the files into one encrypted file. Chalkpost can keep running.',
  )
  .argument('<file>', 'the file to write. The secret is not in it')
  .action(async (file: string) => (await commands()).backup(file));

program
  .command('restore')
  .description(
    'Load a backup into empty stores of any kind. It needs the secret that the backup was made with.',
  )
  .argument('<file>', 'the backup')
  .option('--salvage', 'take a damaged backup, and restore what is sound in it')
  .action(async (file: string, options: object) => (await commands()).restore(file, options));

program
  .command('recover-files')
  .description(
    'Put back files that are missing or changed. Stop Chalkpost first, if its database is embedded.',
  )
  .argument('[file]', 'a backup that has them')
  .option('--write-off', 'record that the others are lost for good')
  .action(async (from: string | undefined, options: object) =>
    (await commands()).recoverFiles({ from, ...options }),
  );

program
  .command('accept-log')
  .description('Go on from an EventStoreDB that was put back to an earlier state. Stop every service first.')
  .action(async () => (await commands()).acceptShorterLog());

program
  .command('held-mail')
  .description(
    'Count the mail that is held after a restore, or release or discard it. Chalkpost can keep running.',
  )
  .addArgument(new Argument('[decision]').choices(['release', 'discard']))
  .action(async (decision?: 'release' | 'discard') => (await commands()).heldMail(decision));

program
  .command('stripe-setup')
  .description(
    'Create the plans’ prices and the billing portal in the Stripe account, where they are missing.',
  )
  .action(async () => (await commands()).stripeSetup());

program
  .command('accounts')
  .description(
    'List the accounts with their mail and disk use, or invite, suspend, resume or delete one. Chalkpost can keep running.',
  )
  .addArgument(new Argument('[action]').choices(['invite', 'suspend', 'resume', 'delete']))
  .argument('[address]', 'the address that the teacher signs in with')
  .action(async (action?: AccountAction, address?: string) => (await commands()).accounts(action, address));

program
  .command('reset-second-factor')
  .description(
    'Turn off two-step sign-in for a teacher who has lost every factor. Chalkpost can keep running.',
  )
  .argument('<address>', 'the address that the teacher signs in with')
  .action(async (address: string) => (await commands()).resetSecondFactor(address));

await program.parseAsync();

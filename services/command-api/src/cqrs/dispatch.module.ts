import { Global, Module } from '@nestjs/common';
import { CommandDispatcher } from './command-dispatcher';
import { ReadTableWaiter } from './read-table-waiter';

const providers = [CommandDispatcher, ReadTableWaiter];

@Global()
@Module({ providers, exports: providers })
export class DispatchModule {}

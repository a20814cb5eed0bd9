import { byName, Contexts, type Service } from '@chalkpost/host';
import {
  AfterCatchUp,
  ClockWatch,
  Connections,
  Crashes,
  JobHandlers,
  JobQueue,
  MailWatch,
  EventLoader,
  NotifierFollowUps,
  Outbox,
  Planners,
  Planning,
  RestoreHold,
  Worker,
} from '@chalkpost/jobs';
import { Module, type Provider } from '@nestjs/common';
import { Notifier, StartUps } from './notifier';

@Module({
  providers: [
    ...[Notifier, EventLoader, Planning, AfterCatchUp],
    ...[JobQueue, Crashes, ClockWatch, Worker],
    ...[Outbox, Connections, MailWatch, RestoreHold],
  ],
})
class NotifierModule {}

export function notifier(contexts: Contexts): Service {
  return { name: 'notifier', module: { module: NotifierModule, providers: providersOf(contexts) } };
}

function providersOf(contexts: Contexts): Provider[] {
  const parts = contexts.list.flatMap((context) => context.notifier ?? []);
  const planners = contexts.named((context) => context.notifier?.planners);
  const ownFollowUps = contexts.named((context) => context.notifier?.followUps);
  const followUps = [...contexts.named((context) => context.followUps), ...ownFollowUps];
  const startUps = parts.flatMap(({ startUp }) => startUp ?? []);
  return [
    ...parts.flatMap(({ providers }) => providers ?? []),
    ...new Set([
      ...[...planners, ...ownFollowUps].map(([, type]) => type),
      ...contexts.jobHandlers,
      ...startUps,
    ]),
    byName(Planners, planners),
    byName(NotifierFollowUps, followUps, (instances) => new NotifierFollowUps(instances, contexts.catalog)),
    byName(
      JobHandlers,
      contexts.jobHandlers.map((handler) => [handler.type.kind, handler]),
    ),
    byName(
      StartUps,
      startUps.map((type) => [type.name, type]),
    ),
  ];
}

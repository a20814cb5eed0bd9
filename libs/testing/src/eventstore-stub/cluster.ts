import type { ClusterInfo } from '@eventstore/db-client/generated/gossip_pb';
import type { SupportedMethods } from '@eventstore/db-client/generated/serverfeatures_pb';
import { features, gossip } from './protocol';

export function clusterInfo(port: number, leaderPort = port): ClusterInfo {
  const { LEADER, FOLLOWER } = gossip.MemberInfo.VNodeState;
  const members = [...new Set([port, leaderPort])].map((member) =>
    new gossip.MemberInfo()
      .setIsAlive(true)
      .setState(member === leaderPort ? LEADER : FOLLOWER)
      .setHttpEndPoint(new gossip.EndPoint().setAddress('127.0.0.1').setPort(member)),
  );
  return new gossip.ClusterInfo().setMembersList(members);
}

/** The batch append is offered, as by a real server, but not served: a client that falls for it fails. */
export function supportedMethods(): SupportedMethods {
  const methods = ['read', 'append', 'batchappend'].map((name) =>
    new features.SupportedMethod().setServiceName('event_store.client.streams.streams').setMethodName(name),
  );
  return new features.SupportedMethods().setMethodsList(methods);
}

import { parseStreamName } from '@chalkpost/event-store';
import {
  annotationStream,
  annotationStreamId,
  assignmentStream,
  instanceStream,
  type AnnotationEvent,
  type AnnotationState,
  type Assignment,
  type AssignmentEvent,
  type AssignmentType,
  type Instance,
  type InstanceEvent,
  type WorkId,
} from '@chalkpost/homework';
import { rosterStream, type RosterEvent } from '@chalkpost/roster';
import { toIso, type Recorded } from '@chalkpost/rules';
import type { DomainEvent } from '../history/all-events';
import { viewGroups, viewInstance, viewPeople, type ReplayedAssignment, type ReplayedState } from './views';

export type * from './views';

/** Folds events up to a moment, with the same rules that decide commands. */
export class Replay {
  private roster = rosterStream.initial;
  private readonly assignments = new Map<string, Assignment>();
  private readonly instances = new Map<string, Instance>();
  private readonly annotations = new Map<string, AnnotationState>();
  /** The rules forget what is deleted, and old instances still name it. */
  private readonly names = new Map<string, string>();
  private readonly ended = new Set<string>();

  private readonly at: number;

  /** Past `knownUntil`, statuses would go on by the clock as if nobody had handed in, so the replay stops there. */
  constructor(
    private readonly asked: number,
    knownUntil: number,
  ) {
    this.at = Math.min(asked, knownUntil);
  }

  /**
   * Returns whether the event counts. Clocks differ between processes, so a stream ends at its first
   * later event, whatever the times of those behind it.
   */
  take(event: Recorded<DomainEvent> & { stream: string }): boolean {
    if (Date.parse(event.occurredAt) > this.at) this.ended.add(event.stream);
    if (this.ended.has(event.stream)) return false;
    const { kind, id } = parseStreamName(event.stream);
    if (kind === rosterStream.name)
      this.roster = rosterStream.evolve(this.roster, event as Recorded<RosterEvent>);
    if (kind === assignmentStream.name) {
      const before = this.assignments.get(id) ?? assignmentStream.initial;
      this.assignments.set(id, assignmentStream.evolve(before, event as Recorded<AssignmentEvent>));
    }
    if (kind === instanceStream.name) {
      const before = this.instances.get(id) ?? instanceStream.initial;
      this.instances.set(id, instanceStream.evolve(before, event as Recorded<InstanceEvent>));
    }
    if (kind === annotationStream.name) {
      const before = this.annotations.get(id) ?? annotationStream.initial;
      this.annotations.set(id, annotationStream.evolve(before, event as Recorded<AnnotationEvent>));
    }
    this.noteName(id, event);
    return true;
  }

  /** An instance that has not been sent takes its title from one of these assignments. */
  get unsentAssignmentIds(): string[] {
    return [...this.instances.values()].flatMap(({ terms, fixed }) =>
      terms && !fixed ? terms.assignmentId : [],
    );
  }

  /** Assignments and instances are listed newest first. */
  state(): ReplayedState {
    const { at, roster } = this;
    const nameOf = (id: string): string => this.names.get(id) ?? 'Erased person';
    const typeOf = (id: string): AssignmentType | undefined => this.assignments.get(id)?.content?.type;
    const annotationsOf = (work: WorkId): AnnotationState | undefined =>
      this.annotations.size > 0 ? this.annotations.get(annotationStreamId(work)) : undefined;
    return {
      at: toIso(at),
      cutShort: at < this.asked,
      people: viewPeople(roster),
      groups: viewGroups(roster),
      assignments: this.reusableAssignments(),
      instances: [...this.instances]
        .reverse()
        .map(([id, instance]) => viewInstance(id, instance, { roster, nameOf, typeOf, annotationsOf, at })),
    };
  }

  reusableAssignments(): ReplayedAssignment[] {
    return [...this.assignments]
      .reverse()
      .flatMap(([id, { content, isReusable, tags }]) =>
        content && isReusable
          ? { id, title: content.title, type: content.type, ...(tags.length > 0 && { tags }) }
          : [],
      );
  }

  private noteName(streamId: string, event: DomainEvent): void {
    switch (event.type) {
      case 'PersonAdded':
      case 'PersonUpdated':
        if (event.personal) this.names.set(event.data.personId, event.personal.fullName);
        // An erasure may come while an export is under way.
        else this.names.delete(event.data.personId);
        break;
      case 'GroupCreated':
      case 'GroupUpdated':
        this.names.set(event.data.groupId, event.text.name);
        break;
      case 'AssignmentCreated':
      case 'AssignmentEdited':
      case 'AssignmentKept':
        this.names.set(streamId, event.text.title);
    }
  }
}

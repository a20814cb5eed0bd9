import { OldFiles } from '@chalkpost/audit';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';

export class RemoveOldFiles extends StreamCommand<{ before: string }> {}

@CommandHandler(RemoveOldFiles)
export class RemoveOldFilesHandler {
  constructor(private readonly oldFiles: OldFiles) {}

  async execute({ origin, input: { before } }: RemoveOldFiles): Promise<CommandResult> {
    return { id: origin.workspace, events: [], position: await this.oldFiles.remove(origin, before) };
  }
}

import { CommandHandler } from '@nestjs/cqrs';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { OldFiles } from './old-files';

export class RemoveOldFiles extends StreamCommand<{ before: string }> {}

@CommandHandler(RemoveOldFiles)
export class RemoveOldFilesHandler {
  constructor(private readonly oldFiles: OldFiles) {}

  execute({ origin, input: { before } }: RemoveOldFiles): Promise<CommandResult> {
    return this.oldFiles.remove(origin, before);
  }
}

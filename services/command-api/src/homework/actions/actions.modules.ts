import { Module } from '@nestjs/common';
import { cancelHandlers, CancelInstanceController, CancelRecipientController } from './cancel';
import { extendHandlers, ExtendInstanceController, ExtendRecipientController } from './extend';
import { markDoneHandlers, MarkDoneInstanceController, MarkDoneRecipientController } from './mark-done';
import { remindHandlers, RemindInstanceController, RemindRecipientController } from './remind';
import { replyHandlers, ReplyRecipientController } from './replies';
import { resendHandlers, ResendInstanceController, ResendRecipientController } from './resend';
import { reviewHandlers, ReviewRecipientController } from './review';

// An action is one rule on an instance, for all its recipients or for one. Each has a file in this folder with
// its request body, commands, handlers and routes, as `extend.ts` does. List a new file's handlers and controllers here.

export const actionHandlers = [
  ...cancelHandlers,
  ...remindHandlers,
  ...resendHandlers,
  ...extendHandlers,
  ...markDoneHandlers,
  ...reviewHandlers,
  ...replyHandlers,
];

@Module({
  controllers: [
    CancelInstanceController,
    RemindInstanceController,
    ResendInstanceController,
    ExtendInstanceController,
    MarkDoneInstanceController,
  ],
  providers: actionHandlers,
})
export class InstanceActionsModule {}

/** A module of its own, since the OpenAPI document lists routes in the order of their modules. */
@Module({
  controllers: [
    CancelRecipientController,
    ResendRecipientController,
    RemindRecipientController,
    ExtendRecipientController,
    MarkDoneRecipientController,
    ReviewRecipientController,
    ReplyRecipientController,
  ],
})
export class RecipientActionsModule {}

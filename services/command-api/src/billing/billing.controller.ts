import { plans, type Plan as PlanFields } from '@chalkpost/domain';
import { getUsage, type UsageView } from '@chalkpost/read-models';
import { Controller, Get, Module } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { Gives } from '../http/gives';
import { Shown } from '../http/shown';

const Limit = (): PropertyDecorator =>
  ApiProperty({ type: 'integer', nullable: true, description: 'Null means no limit.' });

class Plan implements PlanFields {
  @ApiProperty() id!: string;
  @ApiProperty() name!: string;
  @Shown.count('A month, in US cents.') priceCents!: number;
  @Limit() maxPeople!: number | null;
  @Limit() maxGroups!: number | null;
  @Limit() maxAssignmentsPerMonth!: number | null;
  @Limit() maxMessagesPerMonth!: number | null;
  @Limit() maxTeamMembers!: number | null;
}

class Usage implements UsageView {
  @Shown.time() periodStart!: Date;
  @Shown.count() people!: number;
  @Shown.count() groups!: number;
  @Shown.count('Sendings that leave in this calendar month, in UTC.') assignments!: number;
  @Shown.count('Their recipients’ first mails.') messages!: number;
}

class Billing {
  @ApiProperty({ description: 'While billing is off, no plan limits anything.' }) enabled!: boolean;
  @ApiProperty() usage!: Usage;
  @ApiProperty({ type: [Plan] }) plans!: Plan[];
}

class GetUsage extends TeacherQuery<void, Usage> {}

@Controller('api/v1/billing')
class BillingController extends BusController {
  @Get()
  @Gives(Billing, 'Usage and plans')
  async getBilling(@Teacher() teacher: string): Promise<Billing> {
    return { enabled: false, usage: await this.queries.execute(new GetUsage(teacher)), plans };
  }
}

@Module({
  controllers: [BillingController],
  providers: [answer(GetUsage, (db, teacher, _, now) => getUsage(db, teacher, now))],
})
export class BillingModule {}

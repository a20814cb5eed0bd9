import { createHash, timingSafeEqual } from 'node:crypto';
import { Settings } from '@chalkpost/config';
import { log } from '@chalkpost/runtime';
import { Controller, Get, NotFoundException, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** One process's Prometheus metrics. No label names a teacher or a person. */
export class Metrics {
  readonly registry = new Registry();

  /** `isPublic`: whether people elsewhere reach this process, perhaps through a proxy on this machine. */
  constructor(readonly isPublic: boolean) {
    // The default of 10 ms would keep an idle process busy.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 1_000 });
  }

  /**
   * Measured at each scrape. If a store is unavailable the value is NaN, and the other metrics are still
   * reported.
   */
  gauge(name: string, help: string, measure: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: async () => {
        try {
          gauge.set(await measure());
        } catch (err) {
          log.warn({ err }, `${name} could not be measured`);
          gauge.set(NaN);
        }
      },
    });
  }

  counter(name: string, help: string, total: () => number): void {
    const counter: Counter = new Counter({
      name,
      help,
      registers: [this.registry],
      collect: () => {
        counter.reset();
        counter.inc(total());
      },
    });
  }

  histogram<Label extends string>(name: string, help: string, labelNames: Label[]): Histogram<Label> {
    return new Histogram({ name, help, labelNames, registers: [this.registry] });
  }
}

@ApiExcludeController()
@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly metrics: Metrics,
    private readonly settings: Settings,
  ) {}

  @Get()
  async scrape(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    if (!this.isOperator(request)) throw new NotFoundException();
    const { registry } = this.metrics;
    await reply.type(registry.contentType).send(await registry.metrics());
  }

  private isOperator({ headers, socket }: FastifyRequest): boolean {
    const { metricsToken } = this.settings;
    if (metricsToken)
      return timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${metricsToken}`));
    const forwarded = 'forwarded' in headers || 'x-forwarded-for' in headers;
    return !this.metrics.isPublic && !forwarded && /^((::ffff:)?127\.|::1$)/.test(socket.remoteAddress ?? '');
  }
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

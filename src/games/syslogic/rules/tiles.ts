// The tile database.
import type { Module } from './module.ts';
import { buffer } from './modules/buffer.ts';
import { colour } from './modules/colour.ts';
import { compare } from './modules/compare.ts';
import { constant } from './modules/constant.ts';
import { conveyor } from './modules/conveyor.ts';
import { dirt } from './modules/dirt.ts';
import { distance } from './modules/distance.ts';
import { drive } from './modules/drive.ts';
import { fan } from './modules/fan.ts';
import { gate } from './modules/gate.ts';
import { heater } from './modules/heater.ts';
import { latch } from './modules/latch.ts';
import { light } from './modules/light.ts';
import { moisture } from './modules/moisture.ts';
import { motor } from './modules/motor.ts';
import { not } from './modules/not.ts';
import { oscillator } from './modules/oscillator.ts';
import { receiver } from './modules/receiver.ts';
import { smoke } from './modules/smoke.ts';
import { splitter } from './modules/splitter.ts';
import { sprinkler } from './modules/sprinkler.ts';
import { suction } from './modules/suction.ts';
import { temperature } from './modules/temperature.ts';
import { transmitter } from './modules/transmitter.ts';

export const MODULES: Readonly<Record<string, Module>> = {
  constant,
  not,
  gate,
  compare,
  buffer,
  oscillator,
  splitter,
  latch,
  transmitter,
  receiver,
  distance,
  colour,
  dirt,
  moisture,
  smoke,
  temperature,
  drive,
  motor,
  suction,
  sprinkler,
  light,
  fan,
  conveyor,
  heater,
};

export const MODULE_TYPES = Object.keys(MODULES);

export function initialSettings(type: string): Record<string, number> {
  const settings = Object.entries(MODULES[type].settings ?? {});
  return Object.fromEntries(settings.map(([key, { initial }]) => [key, initial]));
}

import type { Request } from "@harmonia/analyses";
import {
  loadStudyData,
  type Plan,
  type planOptions,
  planStudy,
  restoreStudy,
} from "@harmonia/analyses/simulate";
import type { CommandHost } from "../host.js";
import { loadStudyFile, type StudyFile, withInputs } from "./study-file.js";

export interface Prepared {
  file: StudyFile;
  plan: Plan;
}

/** The study that the command line describes. */
export async function fromPlan(
  host: CommandHost,
  request: Request<typeof planOptions>,
): Promise<Prepared> {
  const plan = await planStudy(request, host);
  const record = await host.record();
  const { shard: _shard, ...flags } = record.flags;
  return { file: { version: 1, ...record, flags, settings: plan.study }, plan };
}

/** A saved study, on the files that it was made with. */
export async function fromFile(host: CommandHost, path: string): Promise<Prepared> {
  const saved = await loadStudyFile(host.context, path);
  const data = await loadStudyData(host, saved.arguments[0], saved.flags);
  const { learner, study } = await restoreStudy(host, saved.flags, saved.settings);
  const read = (await host.context.checksums()).filter((input) => input.path !== path);
  return {
    file: { ...withInputs(saved, read), settings: study },
    plan: { ...data, learner, study },
  };
}

import type { Settings } from "@harmonia/core";
import { replicateInChunks, replicationBlocks, shippedCorpus } from "@harmonia/replication";
import { finishWatched, type Outcome, type Watcher } from "./outcome.js";

export async function replicate(settings: Settings, watch: Watcher): Promise<Outcome> {
  const chunks = replicateInChunks(await shippedCorpus(), { settings });
  return { blocks: replicationBlocks(finishWatched(chunks, watch, (share) => share)) };
}

import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** The port that was asked for or, if another program has it, any that is free. */
export async function freePort(wanted = 4173): Promise<number> {
  const probe = createServer().listen(wanted);
  try {
    await once(probe, "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    console.log(`Port ${wanted} is in use, so the site is served on another.`);
    return freePort(0);
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

import { isInputError, isLearnerError } from "@harmonia/core";
import { isModelError } from "@harmonia/core/authoring";
import { CommanderError } from "commander";
import { fileError } from "./file-error.js";
import { endStatus } from "./watcher/watcher.js";
import { withFlags } from "./wording.js";

/** Ends the program with a message. Only a bug shows its stack. */
export function fail(error: unknown): void {
  endStatus();
  if (error instanceof CommanderError) {
    // Commander has printed the message or the help already.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (isInputError(error)) {
    process.stderr.write(`error: ${withFlags(error.message)}\n`);
    process.exitCode = 2;
  } else if (isLearnerError(error) || isModelError(error)) {
    const culprit = isLearnerError(error) ? "learner" : "model";
    process.stderr.write(`This is a bug in the ${culprit}, not in your data.\n${error.stack}\n`);
    process.exitCode = 1;
  } else {
    console.error("harmonia has met a fault of its own. Please report it, with this:\n", error);
    process.exitCode = 1;
  }
}

/** Ends the program if standard output fails. */
export function watchOutput(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen all that it wants.
    if (error.code === "EPIPE") process.exit(0);
    process.stderr.write(`error: ${fileError("write", "the output", error).message}\n`);
    process.exit(2);
  });
}

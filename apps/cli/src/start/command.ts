#!/usr/bin/env node
import { loadProgram } from "./load.js";

const words = process.argv.slice(2);
const isHelp = !/^[a-z]+$/.test(words[0] ?? "") || words.includes("--help") || words.includes("-h");
const { runCommand, keepCode } = loadProgram(isHelp ? "help" : words[0]);
await runCommand(words);
// A command that failed has compiled little of what it needs.
if (!process.exitCode) keepCode();
